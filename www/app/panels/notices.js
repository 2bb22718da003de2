import { html, nothing } from "lit-html";

/** @import { Host } from "../state/draft.js" */

/**
 * What the page has to tell the user.
 * @param {Omit<Host, "redraw">} host
 */
export const noticesView = (host) =>
  html`<div class="notices" role="status">${unsaved(host)} ${host.notices.all.map((it) => noticeView(it, host.notices))}</div>`;

/** @param {Pick<Host, "storage" | "drafts">} host */
function unsaved({ storage, drafts }) {
  const titles = drafts.filter(({ isSaved }) => !isSaved).map(({ title }) => `your ${title}`);
  if (!storage.isBlocked && titles.length === 0) return nothing;
  const what = storage.isBlocked
    ? "your drafts: the browser's storage is blocked"
    : `${new Intl.ListFormat("en").format(titles)}: the browser's storage has too little room`;
  return html`<p class="unsaved">⚠ This page isn't saving ${what}.</p>`;
}

/**
 * @param {import("../state/notices.js").Notice} notice
 * @param {Host["notices"]} notices
 */
function noticeView(notice, notices) {
  const { text, isWarning, action, link } = notice;
  const selectAll = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  const act = () => {
    notices.dismiss(notice);
    action?.run();
  };
  return html`
    <p class="notice ${isWarning ? "warning" : ""}">
      <span>${text}</span>
      ${link && html`<input aria-label="Link" readonly .value=${link} @focus=${selectAll} />`}
      ${action && html`<button class="plain" @click=${act}>${action.label}</button>`}
      <button class="plain dismiss" aria-label="Dismiss" @click=${() => notices.dismiss(notice)}>✕</button>
    </p>
  `;
}
