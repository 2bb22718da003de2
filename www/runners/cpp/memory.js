/** A running program's memory. Its imports need one before the instance that owns it exists. */
export class Memory {
  /** @type {WebAssembly.Memory | undefined} */
  exported;

  /** Made anew each time, because growing the memory replaces its buffer. */
  get view() {
    return new DataView(/** @type {WebAssembly.Memory} */ (this.exported).buffer);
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
