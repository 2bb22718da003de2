// What the view for long texts and the program editor share.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { EditorState, StateEffectType } from "@codemirror/state" */

/** Lights the line that starts at this offset, or no line. @type {StateEffectType<number | null>} */
export const light = StateEffect.define();
const LIT = Decoration.line({ class: "lit-line" });

export const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, { changes, effects }) {
    const effect = effects.findLast((each) => each.is(light));
    if (!effect) return lit.map(changes);
    return effect.value === null ? Decoration.none : Decoration.set(LIT.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * The line with this number, or the nearest that exists.
 * @param {EditorState} state
 * @param {number} number
 */
export const lineOf = ({ doc }, number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

/**
 * Passes each of the user's edits on, with the count of characters that it took out.
 * @param {(text: string, removed: number) => void} onEdit
 */
export const reportEdits = (onEdit) =>
  EditorView.updateListener.of(({ docChanged, changes, state }) => {
    if (!docChanged) return;
    let removed = 0;
    changes.iterChangedRanges((from, to) => {
      removed += to - from;
    });
    onEdit(state.doc.toString(), removed);
  });

/**
 * @param {EditorView} view
 * @param {number} line
 * @param {number} column
 */
export function focusAt(view, line, column) {
  const { from, to } = lineOf(view.state, line);
  const anchor = Math.min(from + column - 1, to);
  const effects = EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 30, xMargin: 60 });
  view.dispatch({ selection: { anchor }, effects });
  view.focus();
}

/**
 * Scrolls the view to a line, and leaves the page around it where it is.
 * @param {EditorView} view
 * @param {number} line
 */
export function reveal(view, line) {
  const { scrollDOM } = view;
  const { top, bottom } = view.lineBlockAt(lineOf(view.state, line).from);
  const isInView =
    top >= scrollDOM.scrollTop && bottom + 8 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
  if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
}
