// What the page has to tell the user.

import { html, nothing } from "lit-html";
import { drafts } from "../state/draft.js";
import * as notices from "../state/notices.js";
import { isBlocked } from "../state/storage.js";

export const noticesView = () =>
  html`<div class="bar notices" role="status">${unsaved()} ${Array.from(notices.all, noticeView)}</div>`;

function unsaved() {
  const titles = drafts.filter(({ isSaved }) => !isSaved).map(({ title }) => `your ${title}`);
  if (!isBlocked && titles.length === 0) return nothing;
  const what = isBlocked
    ? "your drafts: the browser's storage is blocked"
    : `${new Intl.ListFormat("en").format(titles)}: the browser's storage has too little room`;
  return html`<p class="bar notice failed">⚠ This page isn't saving ${what}.</p>`;
}

/** @param {notices.Notice} notice */
function noticeView(notice) {
  const { text, isWarning, action, link } = notice;
  const act = () => {
    notices.dismiss(notice);
    action?.run();
  };
  return html`
    <p class="bar notice ${isWarning ? "failed" : ""}">
      <span>${text}</span>
      ${link && html`<input aria-label="Link" readonly .value=${link} @focus=${(/** @type {{ target: HTMLInputElement }} */ { target }) => target.select()} />`}
      ${action && html`<button class="plain" @click=${act}>${action.label}</button>`}
      <button class="plain dismiss" aria-label="Dismiss" @click=${() => notices.dismiss(notice)}>✕</button>
    </p>
  `;
}
