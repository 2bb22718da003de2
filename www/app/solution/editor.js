import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { focusAt, light, lineOf, litLine, reportEdits, reveal } from "../boxes/codemirror.js";
import { grammarOf, startOf } from "./sources.js";

/** @import { Draft } from "../state/draft.js" */
/** @typedef {{ line?: number, message?: string }} Remark */

/** The page's own colours, which follow light and dark. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.meta], color: "var(--accent)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--success)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** One CodeMirror view, which shows one draft of a program at a time. */
export class Editor {
  #view = new EditorView();
  /** @type {Draft | null} */
  #draft = null;
  /** The draft's text when the view last agreed with it. */
  #text = "";
  #isCatchingUp = false;
  dom = this.#view.dom;

  /**
   * @param {Draft} draft
   * @param {import("../../runners/language.js").Language} language
   */
  async show(draft, language) {
    const syntax = new Compartment();
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      lintGutter(),
      litLine,
      syntax.of([]),
      EditorView.contentAttributes.of({ "aria-label": "My solution", tabindex: "0" }),
      reportEdits((text, removed) => {
        if (this.#isCatchingUp) return;
        this.#text = text;
        draft.edit(text, removed);
      }),
    ];
    [this.#draft, this.#text] = [draft, draft.text];
    this.#view.setState(EditorState.create({ doc: draft.text, extensions }));
    this.#goToStart();
    const grammar = await grammarOf(language);
    if (syntax.get(this.#view.state)) this.#view.dispatch({ effects: syntax.reconfigure(grammar) });
  }

  /** @param {Draft} draft */
  shows(draft) {
    return this.#draft === draft;
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Shows the draft's text if something other than typing has changed it. */
  catchUp() {
    if (!this.#draft || this.#draft.text === this.#text) return;
    this.#text = this.#draft.text;
    this.#isCatchingUp = true;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: this.#text };
    this.#view.dispatch({ changes });
    this.#isCatchingUp = false;
    this.clearMarks();
    this.#goToStart();
  }

  /** Scrolls to the caret once the editor is in the page, since leaving it loses the scrolling. */
  revealCaret() {
    requestAnimationFrame(() => {
      const { doc, selection } = this.#view.state;
      reveal(this.#view, doc.lineAt(selection.main.head).number);
    });
  }

  /**
   * Underlines the lines of an error and of the clues to it, and scrolls to the first clue's.
   * @param {Remark | undefined} error
   * @param {Remark[]} clues
   */
  underline(error, clues) {
    const { state } = this.#view;
    const remarks = [...clues, error ?? {}].filter(({ line }) => line);
    /** @type {import("@codemirror/lint").Diagnostic[]} */
    const marks = remarks.map((remark) => {
      const { from, to } = lineOf(state, remark.line ?? 1);
      const severity = remark === error ? "error" : "warning";
      return { from, to, severity, message: remark.message ?? "" };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
    if (remarks[0]?.line) reveal(this.#view, remarks[0].line);
  }

  /**
   * Lights the line that a program is on and scrolls to it. With no line, none is lit.
   * @param {number} [line]
   */
  light(line) {
    this.#view.dispatch({ effects: light.of(line ? lineOf(this.#view.state, line).from : null) });
    if (line) reveal(this.#view, line);
  }

  clearMarks() {
    this.#view.dispatch(setDiagnostics(this.#view.state, []), { effects: light.of(null) });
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
