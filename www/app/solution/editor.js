import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { grammarOf } from "./sources.js";

/** The page's own colours, which follow light and dark. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.meta], color: "var(--accent)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--success)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** One CodeMirror view, which shows one piece of code at a time. */
export class Editor {
  #view = new EditorView();
  #syntax = new Compartment();
  #isFollowing = false;
  dom = this.#view.dom;

  /**
   * @param {string} code
   * @param {import("../../runners/language.js").Language} language
   * @param {(code: string) => void} onChange
   */
  async show(code, language, onChange) {
    const syntax = new Compartment();
    this.#syntax = syntax;
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      lintGutter(),
      syntax.of([]),
      EditorView.contentAttributes.of({ "aria-label": "My solution", tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged }) => docChanged && !this.#isFollowing && onChange(this.code),
      ),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
    const grammar = await grammarOf(language);
    if (this.#syntax === syntax) this.#view.dispatch({ effects: syntax.reconfigure(grammar) });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Replaces the code in a way that Undo takes back.
   * @param {string} code
   */
  replace(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /**
   * Takes over a change that another window has made, and has saved already.
   * @param {string} code
   */
  follow(code) {
    this.#isFollowing = true;
    this.replace(code);
    this.#isFollowing = false;
  }

  /**
   * Marks the line of an error, or clears the mark.
   * @param {{ message?: string, line?: number } | undefined} error
   */
  mark(error) {
    const line = error?.line ? this.#line(error.line) : null;
    const severity = /** @type {const} */ ("error");
    const marks =
      error && line
        ? [{ from: line.from, to: line.to, severity, message: error.message ?? "" }]
        : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, marks), {
      effects: line ? EditorView.scrollIntoView(line.from) : [],
    });
  }

  /** @param {number} line */
  focusAt(line) {
    this.#view.dispatch({ selection: { anchor: this.#line(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
