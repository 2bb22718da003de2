import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { forEachDiagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { focusAt, light, lineOf, litLine, reportEdits, reveal } from "../text/codemirror.js";
import { grammarOf } from "./sources.js";

/** @import { Draft } from "../state/draft.js" */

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
    this.#view.dispatch({ changes, selection: { anchor: 0 } });
    this.#isCatchingUp = false;
    this.clearMarks();
    reveal(this.#view, 1);
  }

  /**
   * Marks a line and scrolls to it, or clears the mark if there is no line. Each kind has one mark:
   * an error and a finding are underlined with their message, and the current line is lit.
   * @param {"error" | "finding" | "current"} kind
   * @param {{ line?: number, message?: string }} [where]
   */
  mark(kind, { line, message = "" } = {}) {
    const { state } = this.#view;
    const range = line ? lineOf(state, line) : null;
    if (kind === "current") {
      this.#view.dispatch({ effects: light.of(range?.from ?? null) });
    } else {
      const severity = kind === "error" ? "error" : "warning";
      /** @type {import("@codemirror/lint").Diagnostic[]} */
      const marks = range ? [{ from: range.from, to: range.to, severity, message }] : [];
      forEachDiagnostic(state, (other, from, to) => {
        if (other.severity !== severity) marks.push({ ...other, from, to });
      });
      this.#view.dispatch(setDiagnostics(state, marks));
    }
    if (line) reveal(this.#view, line);
  }

  clearMarks() {
    this.#view.dispatch(setDiagnostics(this.#view.state, []), { effects: light.of(null) });
  }

  /** @param {number} line */
  focusAt(line) {
    focusAt(this.#view, line, 1);
  }
}
