// Which step or fold each row of the list shows. A closed fold is one row, an open one a row more
// than its steps.

/** @import { Fold } from "../index.js" */
/** @typedef {{ step: number, isFolded: boolean } | { fold: Fold, isOpen: boolean }} Row */

export class StepRows {
  /**
   * @param {Fold[]} folds
   * @param {number} total
   * @param {(fold: Fold) => boolean} isOpen
   */
  constructor(folds, total, isOpen) {
    let added = 0;
    /** Each fold with its own row, and the rows less the steps up to its end. */
    this.folds = folds.map((fold) => {
      const [row, open] = [fold.first - 1 + added, isOpen(fold)];
      added += open ? 1 : fold.first - fold.last;
      return { fold, row, isOpen: open, added };
    });
    this.count = total + added;
  }

  /**
   * @param {number} row From 0.
   * @returns {Row}
   */
  at(row) {
    const before = this.folds.findLast((entry) => entry.row <= row);
    if (before?.row === row) return before;
    const step = row + 1 - (before?.added ?? 0);
    return { step, isFolded: step <= (before?.fold.last ?? 0) };
  }

  /**
   * The nearest step above or below that has a row of its own, or `step` if there is none.
   * @param {number} step
   * @param {number} direction -1 or 1.
   */
  stepBeside(step, direction) {
    for (let row = this.rowOf(step) + direction; row >= 0 && row < this.count; row += direction) {
      const entry = this.at(row);
      if ("step" in entry) return entry.step;
    }
    return step;
  }

  /** @param {number} step */
  rowOf(step) {
    const before = this.folds.findLast(({ fold }) => fold.first <= step);
    const isHidden = before && !before.isOpen && step <= before.fold.last;
    return isHidden ? before.row : step - 1 + (before?.added ?? 0);
  }
}
