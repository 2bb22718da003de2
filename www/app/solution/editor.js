import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { focusAt, light, lineOf, litLine, reportEdits, reveal } from "../boxes/codemirror.js";
import { MovedLines } from "./moved-lines.js";
import { grammarOf, startOf } from "./sources.js";

/** @import { Draft } from "../state/draft.js" */
/** @typedef {{ line: number, message: string, severity: "error" | "warning" }} Mark */

const HINT = {
  id: "leaving",
  className: "hint",
  textContent: "To leave the editor: Esc, then Tab",
};
const ATTRIBUTES = { "aria-label": "My solution", "aria-describedby": HINT.id, tabindex: "0" };
const TAB_LEAVES_MS = 10_000;

/** The page's own colours, which follow light and dark. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.meta], color: "var(--accent)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--success)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** CodeMirror does this too, but not for an Escape that has ended a selection or closed a list. */
const escapeFreesTab = EditorView.domEventObservers({
  keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(TAB_LEAVES_MS),
});

/** A CodeMirror view of one draft of a program. It keeps its mark and its undo while out of sight. */
export class Editor {
  #view;
  #draft;
  /** The draft's text when the view last agreed with it. */
  #text;
  #isCatchingUp = false;
  #lines;
  /** @type {Mark | undefined} */
  #mark;

  /**
   * @param {Draft} draft
   * @param {import("../../runners/language.js").Language} language
   * @param {(error: Error) => void} onError
   */
  constructor(draft, language, onError) {
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      escapeFreesTab,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      lintGutter(),
      litLine,
      EditorView.contentAttributes.of(ATTRIBUTES),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (docChanged) this.#lines.follow(changes, state.doc);
        if (docChanged && this.#mark) this.underline(this.#mark);
      }),
      reportEdits((text, removed) => {
        if (this.#isCatchingUp) return;
        this.#text = text;
        draft.edit(text, removed);
      }),
    ];
    this.#draft = draft;
    this.#text = draft.text;
    this.#view = new EditorView({ doc: draft.text, extensions });
    this.#lines = new MovedLines(this.#view.state.doc);
    this.dom = this.#view.dom;
    this.dom.append(Object.assign(document.createElement("p"), HINT));
    this.#goToStart();
    grammarOf(language).then(
      (grammar) => this.#view.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
      onError,
    );
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Shows the draft's text if something other than typing has changed it. */
  catchUp() {
    if (this.#draft.text === this.#text) return;
    this.#text = this.#draft.text;
    this.#isCatchingUp = true;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: this.#text };
    this.#view.dispatch({ changes });
    this.#isCatchingUp = false;
    this.#goToStart();
  }

  /** Scrolls to the caret once the editor is in the page, since leaving it loses the scrolling. */
  revealCaret() {
    requestAnimationFrame(() => {
      const { doc, selection } = this.#view.state;
      reveal(this.#view, doc.lineAt(selection.main.head).number);
    });
  }

  /** Clears the mark. From here on, lines are numbered as in the code as it is now. */
  startJudging() {
    this.#lines = new MovedLines(this.#view.state.doc);
    this.underline();
  }

  /** @param {number} line In the code that was judged. It may have moved, or been deleted. */
  lineNow(line) {
    return this.#lines.find(line)?.number;
  }

  /** @param {Mark} [mark] For a line of the code that was judged. An edited line shows none. */
  underline(mark) {
    const now = mark && this.#lines.find(mark.line);
    const shown = now && !now.isEdited ? [{ ...mark, from: now.from, to: now.to }] : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, shown));
    if (now && mark.line !== this.#mark?.line) reveal(this.#view, now.number);
    this.#mark = mark;
  }

  /**
   * Lights the line that a program is on and scrolls to it. With no line, none is lit.
   * @param {number} [line]
   */
  light(line) {
    this.#view.dispatch({ effects: light.of(line ? lineOf(this.#view.state, line).from : null) });
    if (line) reveal(this.#view, line);
  }

  /** @param {number} line */
  focusAt(line) {
    focusAt(this.#view, line, 1);
  }

  #goToStart() {
    this.#view.dispatch({ selection: { anchor: startOf(this.code) } });
    this.revealCaret();
  }
}
