import { MAX_INPUT_BYTES } from "./link.js";

/** @import { Draft } from "./draft.js" */

/** Reads the user's files into drafts, and knows which are still on their way. */
export class FileOpener {
  #notices;
  #redraw;
  /** @type {Map<Draft, FileReader>} */
  #readers = new Map();

  /** @param {Pick<import("./draft.js").Host, "notices" | "redraw">} host */
  constructor({ notices, redraw }) {
    this.#notices = notices;
    this.#redraw = redraw;
  }

  get isReading() {
    return this.#readers.size > 0;
  }

  /**
   * @param {File} file
   * @param {Draft} draft
   */
  open(file, draft) {
    const [notices, redraw] = [this.#notices, this.#redraw];
    if (file.size > MAX_INPUT_BYTES) {
      return notices.warn(`${file.name} is larger than the limit of 128 MiB.`);
    }
    // A slow file must not arrive on top of one that was opened after it.
    this.#readers.get(draft)?.abort();
    // Unlike `file.text()`, a FileReader honours the byte order mark of UTF-16.
    const reader = new FileReader();
    reader.onload = () => draft.replace(String(reader.result), { by: file.name, isOwn: true });
    reader.onerror = () => notices.warn(`${file.name} could not be read.`);
    reader.onloadend = () => {
      if (this.#readers.get(draft) === reader) this.#readers.delete(draft);
      redraw();
    };
    this.#readers.set(draft, reader);
    reader.readAsText(file);
    redraw();
  }
}
