/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [isWarning]
 * @property {{ label: string, run: () => void }} [action] A button, such as Undo.
 * @property {string} [link] Text to copy by hand.
 */

const BRIEF_MS = 4000;

/**
 * The page's messages. A warning takes the place of the last warning, and plain news that of the
 * last news. One with a button is displaced by none.
 */
export class Notices {
  #redraw;
  /** Oldest first. @type {Notice[]} */
  all = [];

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Notice} notice */
  show(notice) {
    const stays = (/** @type {Notice} */ it) =>
      it.action || notice.action || it.isWarning !== notice.isWarning;
    this.all = [...this.all.filter(stays), notice];
    this.#redraw();
  }

  /** @param {Notice | null} notice */
  dismiss(notice) {
    if (!notice || !this.all.includes(notice)) return;
    this.all = this.all.filter((it) => it !== notice);
    this.#redraw();
  }

  /** A warning is about what the user last did, so it goes once they do something else. */
  dropWarning() {
    this.dismiss(this.all.find(({ isWarning }) => isWarning) ?? null);
  }

  /**
   * Says that something went well, for a moment.
   * @param {string} text
   */
  confirm = (text) => {
    const notice = { text };
    this.dropWarning();
    this.show(notice);
    setTimeout(() => this.dismiss(notice), BRIEF_MS);
  };

  /**
   * Says what went wrong, until it is dismissed or the user moves on.
   * @param {unknown} trouble An error, or a sentence.
   */
  warn = (trouble) => {
    const text = trouble instanceof Error ? trouble.message : String(trouble);
    this.show({ text, isWarning: true });
  };
}
