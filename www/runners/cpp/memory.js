/**
 * Linux keeps at least this much unmapped at address 0. Here it is the far end of the stack, filled
 * with a byte that shows any write, and that makes a pointer to nowhere.
 */
const NULL_PAGE = { bytes: 4096, filler: 0xa5 };

/** A running program's memory. Its imports need one before the instance that owns it exists. */
export class Memory {
  /** @type {WebAssembly.Memory | undefined} */
  #exported;

  /** @param {WebAssembly.Memory} exported */
  attach(exported) {
    this.#exported = exported;
    new Uint8Array(exported.buffer, 0, NULL_PAGE.bytes).fill(NULL_PAGE.filler);
  }

  get wroteToNull() {
    const page = this.#exported && new Uint8Array(this.view.buffer, 0, NULL_PAGE.bytes);
    return page?.some((byte) => byte !== NULL_PAGE.filler);
  }

  /** Made anew each time, because growing the memory replaces its buffer. */
  get view() {
    return new DataView(/** @type {WebAssembly.Memory} */ (this.#exported).buffer);
  }

  /** @param {number} address */
  word(address) {
    return this.view.getUint32(address, true);
  }

  /** @param {number} address Of a string that ends with a zero. */
  text(address) {
    const bytes = new Uint8Array(this.view.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
