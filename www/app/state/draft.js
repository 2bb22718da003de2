import * as earlier from "./earlier.js";
import * as notices from "./notices.js";
import { redraw } from "./redraw.js";
import * as storage from "./storage.js";

/** @typedef {"edited" | "replaced" | "followed"} Change It is "followed" if another window made it. */

const NO_ROOM =
  "The browser's storage is full, so a large earlier draft lasts only until a reload.";

/** Every draft adds itself, so that the page can name the unsaved ones. @type {Draft[]} */
export const drafts = [];

/**
 * A text that the user can change: an input, an output or a program. It is saved on every change,
 * and whatever takes its place leaves it among the earlier drafts.
 */
export class Draft {
  #key;
  #onChange;
  /** Whether the user brought or changed the text, so that it can't simply be had again. */
  #isOwn;
  /** What this window last read or saved. Anything else in storage is another window's. */
  #lastStored;
  /** A window that has changed the text goes on showing it. Any other follows what is stored. */
  #isChangedHere = false;
  /** Whether the user has been told of another window since the last change in this one. */
  #isWarned = false;
  /** The notice that offers to undo the last replacement. @type {notices.Notice | undefined} */
  #offer;
  /** Whether this window needs the text as it is, whatever another one stores. */
  #isHeld = false;

  /**
   * @param {object} options
   * @param {string} options.name Its name in storage.
   * @param {string} options.title What messages call it, after "your".
   * @param {string} options.initial
   * @param {(change: Change) => void} options.onChange
   */
  constructor({ name, title, initial, onChange }) {
    this.name = name;
    this.#key = `text:${name}`;
    this.#onChange = onChange;
    const { text, own } = storage.load(this.#key, { text: initial, own: false });
    this.title = title;
    this.text = text;
    this.#lastStored = text;
    this.#isOwn = own;
    drafts.push(this);
    storage.onSavedElsewhere((key) => {
      if (key === this.#key) this.#meetOtherWindow();
      redraw();
    });
  }

  get isSaved() {
    return storage.isSaved(this.#key);
  }

  /**
   * Takes a change made in a text box. One that removes most of the text at a stroke keeps the old
   * text, with no notice, since the box's own Undo takes it back.
   * @param {string} text
   * @param {number} removed How many characters the change took out.
   */
  edit(text, removed) {
    const isRewrite = removed > 1 && removed > this.text.length / 2;
    notices.dismiss(this.#offer);
    if (isRewrite) this.#exchange(text, true, "an edit");
    else this.#store(text, true);
    this.#onChange(isRewrite ? "replaced" : "edited");
  }

  /**
   * Takes another text. If the old one was the user's own, says so and offers Undo.
   * @param {string} text
   * @param {object} options
   * @param {string} options.by Where the text comes from, such as "a link".
   * @param {boolean} [options.isOwn]
   */
  replace(text, { by, isOwn = false }) {
    const [old, isLoss] = [this.text, this.#isWorthKeeping && text !== this.text];
    // The second click of a double click changes nothing, and must leave the offer standing.
    if (text !== old) notices.dismiss(this.#offer);
    const isKept = this.#exchange(text, isOwn, by);
    const caution = isKept || storage.isBlocked ? "" : ` ${NO_ROOM}`;
    if (isLoss) this.#offerUndo(`Your ${this.title} was replaced by ${by}.${caution}`, old);
    this.#onChange("replaced");
  }

  /**
   * Shows `text` in this window whatever another one stores or, given none, stops doing so. The
   * stored text stays as it is, and joins the earlier drafts if this window then saves over it.
   * @param {string | undefined} text
   */
  hold(text) {
    this.#isHeld = text !== undefined;
    if (text === undefined || text === this.text) return;
    [this.text, this.#lastStored, this.#isOwn] = [text, text, false];
  }

  get #isWorthKeeping() {
    return this.#isOwn && this.text.trim() !== "";
  }

  /**
   * Swaps the text and keeps the old one. Returns false if storage had no room for some draft.
   * @param {string} text
   * @param {boolean} isOwn
   * @param {string} by
   */
  #exchange(text, isOwn, by) {
    const [old, isWorthKeeping] = [this.text, this.#isWorthKeeping];
    const wasKept = earlier.remove(this.name, text) || (isWorthKeeping && old === text);
    // The new text is saved first, as that frees the room which the old one needs.
    const hadRoom = this.#store(text, isOwn || wasKept);
    return (!isWorthKeeping || old === text || this.#keep(old, by)) && hadRoom;
  }

  /**
   * Returns false if an earlier draft had to leave storage for it.
   * @param {string} text
   * @param {boolean} own
   */
  #store(text, own) {
    notices.dropWarning();
    const stored = this.#stored();
    const isAnothers = stored.own && ![this.#lastStored, text].includes(stored.text);
    [this.text, this.#isOwn, this.#isChangedHere, this.#isWarned] = [text, own, true, false];
    const save = () => storage.save(this.#key, { text, own });
    const hasEvicted = !save() && earlier.makeRoom(save);
    if (this.isSaved) this.#lastStored = text;
    if (this.isSaved && isAnothers && stored.text.trim()) this.#keep(stored.text, "another window");
    if (hasEvicted) notices.warn(NO_ROOM);
    return !hasEvicted;
  }

  #meetOtherWindow() {
    const { text, own } = this.#stored();
    if (text === this.text) return;
    const staysHere = this.#isChangedHere || this.#isHeld;
    if (this.#isWorthKeeping && !this.#isWarned) {
      this.#keep(this.text, "another window");
      const until = this.#isHeld ? "while you practise" : "until a reload";
      const news = staysHere
        ? `Another window replaced your saved ${this.title}. This one shows it ${until}.`
        : `Another window replaced your ${this.title}.`;
      this.#offerUndo(news, this.text);
    }
    this.#isWarned = true;
    if (staysHere) return;
    [this.text, this.#lastStored, this.#isOwn] = [text, text, own];
    this.#onChange("followed");
  }

  #stored() {
    return storage.load(this.#key, { text: this.text, own: false }, { isShared: true });
  }

  /**
   * @param {string} text
   * @param {string} replacedBy
   */
  #keep(text, replacedBy) {
    return earlier.add(this.name, { text, keptAt: Date.now(), replacedBy });
  }

  /**
   * @param {string} message
   * @param {string} old
   */
  #offerUndo(message, old) {
    const run = () => {
      this.#exchange(old, true, "Undo");
      this.#onChange("replaced");
    };
    notices.dismiss(this.#offer);
    this.#offer = { text: message, action: { label: "Undo", run } };
    notices.show(this.#offer);
  }
}
