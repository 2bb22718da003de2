import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { ChangeSet, StateEffect, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { CodeMirrorView } from "../boxes/codemirror.js";
import * as notices from "../state/notices.js";

/** @typedef {{ line: number, message: string, severity: "error" | "warning" }} Mark */

const HINT = {
  id: "leaving",
  className: "hint",
  textContent: "To leave the editor: Esc, then Tab",
};
const ATTRIBUTES = { "aria-label": "My solution", "aria-describedby": HINT.id, tabindex: "0" };
const TAB_LEAVES_MS = 10_000;

const GRAMMARS = {
  c: async () => (await import("@codemirror/lang-cpp")).cpp(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  python: async () => (await import("@codemirror/lang-python")).python(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
};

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

/** A view of one draft of a program. It keeps its mark and its undo while out of sight. */
export class Editor extends CodeMirrorView {
  #draft;
  /** The code that was last judged. The lines of a result are lines of this. */
  #judged = Text.empty;
  /** The edits made since. @type {import("@codemirror/state").ChangeDesc} */
  #changes = ChangeSet.empty(0);
  /** @type {Mark | undefined} */
  #mark;

  /**
   * @param {import("../state/draft.js").Draft} draft
   * @param {import("../../runners/language.js").Language} language
   */
  constructor(draft, language) {
    super();
    this.#draft = draft;
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      escapeFreesTab,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      lintGutter(),
      EditorView.contentAttributes.of(ATTRIBUTES),
      EditorView.updateListener.of((update) => update.docChanged && this.#follow(update)),
    ];
    this.load(draft.text, extensions, (text, removed) => {
      if (!this.#showsDraft) draft.edit(text, removed);
    });
    this.view.dom.append(Object.assign(document.createElement("p"), HINT));
    this.startJudging();
    this.#goToStart();
    GRAMMARS[language.id]().then(
      (grammar) => this.view.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
      notices.warn,
    );
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Shows the draft's text if something other than typing has changed it. */
  catchUp() {
    if (this.#showsDraft) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: this.#draft.text };
    this.view.dispatch({ changes });
    this.#goToStart();
  }

  /** Scrolls to the caret once the editor is in the page, since leaving it loses the scrolling. */
  revealCaret() {
    requestAnimationFrame(() => this.reveal(this.caret.line));
  }

  /** Clears the mark. From here on, lines are numbered as in the code as it is now. */
  startJudging() {
    this.#judged = this.view.state.doc;
    this.#changes = ChangeSet.empty(this.#judged.length);
    this.underline();
  }

  /**
   * Where a line is now, unless it has been deleted.
   * @param {number} number In the code that was judged.
   */
  lineNow(number) {
    const { from, to, text } = this.#judged.line(Math.min(number, this.#judged.lines));
    const start = this.#changes.mapPos(from + text.search(/\S|$/), 1);
    if (text.trim() && start >= this.#changes.mapPos(to, -1)) return undefined;
    const line = this.view.state.doc.lineAt(start);
    return { number: line.number, from: line.from, to: line.to, isEdited: line.text !== text };
  }

  /** @param {Mark} [mark] For a line of the code that was judged. An edited line shows none. */
  underline(mark) {
    const now = mark && this.lineNow(mark.line);
    const shown = now && !now.isEdited ? [{ ...mark, from: now.from, to: now.to }] : [];
    this.view.dispatch(setDiagnostics(this.view.state, shown));
    if (now && mark.line !== this.#mark?.line) this.reveal(now.number);
    this.#mark = mark;
  }

  /** The two may differ in their line breaks. */
  get #showsDraft() {
    const { state } = this.view;
    return state.doc.eq(state.toText(this.#draft.text));
  }

  /** @param {import("@codemirror/view").ViewUpdate} edit */
  #follow({ changes, state: { doc } }) {
    const isBack = doc.eq(this.#judged);
    this.#changes = isBack ? ChangeSet.empty(doc.length) : this.#changes.composeDesc(changes);
    if (this.#mark) this.underline(this.#mark);
  }

  /** Puts the caret at the end of a starter's "Your turn" line, or else at the top. */
  #goToStart() {
    const found = /Your turn:.*/.exec(this.code);
    this.view.dispatch({ selection: { anchor: found ? found.index + found[0].length : 0 } });
    this.revealCaret();
  }
}
