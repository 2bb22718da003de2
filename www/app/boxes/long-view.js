import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { CodeMirrorView } from "./codemirror.js";

/** @import { Options } from "./box.js" */

/** A view of a text too long for a text area. It draws only the lines that are in sight. */
export class LongView extends CodeMirrorView {
  #attributes;
  /** What the view holds. @type {Options | null} */
  #shown = null;
  #markedLine = 0;

  /**
   * @param {string} id
   * @param {string} label
   */
  constructor(id, label) {
    super();
    this.#attributes = { id, "aria-label": label, tabindex: "0" };
  }

  /** @param {Options} options */
  render(options) {
    if (options.text !== this.#shown?.text || options.key !== this.#shown.key) this.#load(options);
    this.#shown = options;
    const line = options.mark?.line ?? 0;
    if (line !== this.#markedLine) queueMicrotask(() => this.#mark(line));
    this.#markedLine = line;
    return this.view.dom;
  }

  /** @param {Options} options */
  #load({ text, draft }) {
    const click = () =>
      this.view.state.selection.main.empty && this.#shown?.onLine?.(this.caret.line);
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorState.readOnly.of(!draft),
      EditorView.contentAttributes.of(this.#attributes),
      EditorView.domEventObservers({ click }),
    ];
    this.load(text, extensions, (edited, removed) => {
      this.#shown &&= { ...this.#shown, text: edited };
      draft?.edit(edited, removed);
    });
    this.view.scrollDOM.scrollTo(0, 0);
    this.#markedLine = 0;
  }

  /** @param {number} line */
  #mark(line) {
    this.light(line);
    // Someone who is typing must not lose sight of the caret.
    if (line && !(this.view.hasFocus && this.#shown?.draft)) this.reveal(line);
  }
}
