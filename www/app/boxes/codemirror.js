import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { Extension, StateEffectType } from "@codemirror/state" */

/** Lights the line that starts at this offset, or no line. @type {StateEffectType<number | null>} */
const lightAt = StateEffect.define();
const LIT = Decoration.line({ class: "lit-line" });

const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, { changes, effects }) {
    const effect = effects.findLast((each) => each.is(lightAt));
    if (!effect) return lit.map(changes);
    return effect.value === null ? Decoration.none : Decoration.set(LIT.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** What the view for long texts and the program editor share. Lines and columns count from 1. */
export class CodeMirrorView {
  view = new EditorView();

  /**
   * @param {string} text
   * @param {Extension} own
   * @param {(text: string, removed: number) => void} onEdit Gets how many characters were taken out.
   */
  load(text, own, onEdit) {
    const reportEdits = EditorView.updateListener.of(({ docChanged, changes, state }) => {
      if (!docChanged) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      onEdit(state.doc.toString(), removed);
    });
    this.view.setState(EditorState.create({ doc: text, extensions: [own, litLine, reportEdits] }));
  }

  get caret() {
    const { doc, selection } = this.view.state;
    const { number, from } = doc.lineAt(selection.main.head);
    return { line: number, column: selection.main.head - from + 1 };
  }

  /** @param {number} line */
  focusAt(line, column = 1) {
    const { from, to } = this.#nearest(line);
    const anchor = Math.min(from + column - 1, to);
    const effects = EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 30, xMargin: 60 });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  /** @param {number} [line] With none, no line is lit. */
  light(line) {
    this.view.dispatch({ effects: lightAt.of(line ? this.#nearest(line).from : null) });
  }

  /**
   * Scrolls the view to a line, and leaves the page around it where it is.
   * @param {number} line
   */
  reveal(line) {
    const { scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(this.#nearest(line).from);
    const isInView =
      top >= scrollDOM.scrollTop && bottom + 8 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  /** @param {number} line */
  #nearest(line) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines)));
  }
}
