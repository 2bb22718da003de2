const LONGEST_EXCERPT = 160;

/** The lines of an input that may be megabytes long, found only as far as they are asked for. */
export class Lines {
  #text;
  #starts = [0];
  #lineBreaks;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    this.#lineBreaks = text.matchAll(/\r\n?|\n/g);
  }

  /** @param {number} line From 1. */
  excerpt(line) {
    while (this.#starts.length < line) {
      const { value } = this.#lineBreaks.next();
      if (!value) return "";
      this.#starts.push(value.index + value[0].length);
    }
    const start = this.#starts[line - 1];
    const [piece] = this.#text.slice(start, start + LONGEST_EXCERPT + 1).split(/[\r\n]/);
    return piece.length > LONGEST_EXCERPT ? `${piece.slice(0, -1)}…` : piece;
  }
}
