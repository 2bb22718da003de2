/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [isWarning]
 * @property {{ label: string, run: () => void }} [action] A button, such as Undo.
 * @property {string} [link] Text to copy by hand.
 */

const BRIEF_MS = 4000;

/** The page's one message. A new one takes the place of the last. */
export class Notices {
  #redraw;
  /** @type {Notice | null} */
  current = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Notice | null} notice */
  show(notice) {
    this.current = notice;
    this.#redraw();
  }

  /**
   * Takes a notice away, if it is still the one on show.
   * @param {Notice | null} notice
   */
  dismiss(notice) {
    if (this.current === notice) this.show(null);
  }

  /**
   * Says that something went well, for a moment.
   * @param {string} text
   */
  confirm = (text) => {
    const notice = { text };
    this.show(notice);
    setTimeout(() => this.dismiss(notice), BRIEF_MS);
  };

  /**
   * Says what went wrong, until it is dismissed.
   * @param {unknown} trouble An error, or a sentence.
   */
  warn = (trouble) => {
    const text = trouble instanceof Error ? trouble.message : String(trouble);
    this.show({ text, isWarning: true });
  };
}
