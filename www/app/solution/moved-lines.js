import { ChangeSet } from "@codemirror/state";

/** @import { ChangeDesc, Text } from "@codemirror/state" */

/** Follows the lines of the code that was judged through the edits made since. */
export class MovedLines {
  #judged;
  #present;
  /** @type {ChangeDesc} */
  #changes;

  /** @param {Text} judged */
  constructor(judged) {
    this.#judged = this.#present = judged;
    this.#changes = ChangeSet.empty(judged.length);
  }

  /**
   * @param {ChangeDesc} changes
   * @param {Text} present What they have led to.
   */
  follow(changes, present) {
    this.#present = present;
    const isBack = present.eq(this.#judged);
    this.#changes = isBack ? ChangeSet.empty(present.length) : this.#changes.composeDesc(changes);
  }

  /**
   * Where a line is now, unless it has been deleted.
   * @param {number} number In the code that was judged.
   */
  find(number) {
    const { from, to, text } = this.#judged.line(Math.min(number, this.#judged.lines));
    const start = this.#changes.mapPos(from + text.search(/\S|$/), 1);
    if (text.trim() && start >= this.#changes.mapPos(to, -1)) return undefined;
    const line = this.#present.lineAt(start);
    return { number: line.number, from: line.from, to: line.to, isEdited: line.text !== text };
  }
}
