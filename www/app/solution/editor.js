import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { focusAt, light, lineOf, litLine, reportEdits, reveal } from "../boxes/codemirror.js";
import { MovedLines } from "./moved-lines.js";
import { grammarOf, startOf } from "./sources.js";

/** @import { Draft } from "../state/draft.js" */
/** @typedef {{ line: number, message: string, severity: "error" | "warning" }} Mark */

/**
 * What the editor keeps of a draft, also while another is on show.
 * @typedef {object} Sheet
 * @property {Draft} draft
 * @property {EditorState} state With the caret and the undo history. The view has the newest.
 * @property {string} text The draft's text when the state last agreed with it.
 * @property {MovedLines} lines
 * @property {Mark[]} marks
 */

const LEAVING = "To leave the editor: Esc, then Tab";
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

const syntax = new Compartment();

/** One CodeMirror view, which shows one draft of a program at a time. */
export class Editor {
  #view = new EditorView();
  /** @type {Map<Draft, Sheet>} */
  #sheets = new Map();
  /** @type {Sheet | undefined} */
  #shown;
  #isCatchingUp = false;
  dom = this.#view.dom;

  constructor() {
    const hint = { id: "leaving-editor", className: "hint", textContent: LEAVING };
    this.dom.append(Object.assign(document.createElement("p"), hint));
  }

  /**
   * @param {Draft} draft
   * @param {import("../../runners/language.js").Language} language
   */
  async show(draft, language) {
    if (this.#shown) this.#shown.state = this.#view.state;
    const known = this.#sheets.get(draft);
    const sheet = known ?? this.#newSheet(draft);
    this.#sheets.set(draft, sheet);
    this.#shown = sheet;
    this.#view.setState(sheet.state);
    if (known) this.revealCaret();
    else this.#goToStart();
    this.catchUp();
    this.#drawMarks(sheet);
    const grammar = await grammarOf(language);
    if (this.#shown === sheet) this.#view.dispatch({ effects: syntax.reconfigure(grammar) });
  }

  /** @param {Draft} draft */
  #newSheet(draft) {
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      escapeFreesTab,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      lintGutter(),
      litLine,
      syntax.of([]),
      EditorView.contentAttributes.of({
        "aria-label": "My solution",
        "aria-describedby": "leaving-editor",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        if (!docChanged) return;
        sheet.lines.follow(changes, state.doc);
        this.#drawMarks(sheet);
      }),
      reportEdits((text, removed) => {
        if (this.#isCatchingUp) return;
        sheet.text = text;
        draft.edit(text, removed);
      }),
    ];
    const state = EditorState.create({ doc: draft.text, extensions });
    /** @type {Sheet} */
    const sheet = { draft, state, text: draft.text, lines: new MovedLines(state.doc), marks: [] };
    return sheet;
  }

  /** @param {Draft} draft */
  shows(draft) {
    return this.#shown?.draft === draft;
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Shows the draft's text if something other than typing has changed it. */
  catchUp() {
    const sheet = this.#shown;
    if (!sheet || sheet.draft.text === sheet.text) return;
    sheet.text = sheet.draft.text;
    this.#isCatchingUp = true;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: sheet.text };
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

  /** Clears the marks. From here on, the numbers of lines are those of the code as it is now. */
  startJudging() {
    if (!this.#shown) return;
    Object.assign(this.#shown, { lines: new MovedLines(this.#view.state.doc), marks: [] });
    this.#drawMarks(this.#shown);
  }

  /**
   * Where a line of the code that was judged is now, unless it has been deleted.
   * @param {number} line
   */
  lineNow(line) {
    return this.#shown?.lines.find(line)?.line.number;
  }

  /**
   * Underlines lines of the code that was judged, and scrolls to the first if it is a new one.
   * @param {Draft} draft
   * @param {Mark[]} marks
   */
  underline(draft, marks) {
    const sheet = this.#sheets.get(draft);
    if (!sheet) return;
    const isNew = marks.length > 0 && marks[0].line !== sheet.marks[0]?.line;
    sheet.marks = marks;
    if (sheet !== this.#shown) return;
    this.#drawMarks(sheet);
    // Someone who has gone on typing keeps their place.
    const isUntouched = isNew && !sheet.lines.hasChanged;
    if (isUntouched) reveal(this.#view, marks[0].line);
  }

  /** @param {Sheet} sheet */
  #drawMarks({ marks, lines }) {
    const diagnostics = marks.flatMap(({ line, message, severity }) => {
      const now = lines.find(line);
      return now && !now.isEdited
        ? { from: now.line.from, to: now.line.to, severity, message }
        : [];
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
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
