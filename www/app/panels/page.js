import { html, nothing } from "lit-html";
import { tabs } from "./controls.js";
import { exportMenu } from "./export.js";
import { share } from "./share.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function page(app) {
  const { session, sessions, inputPanel, outputPanel, player, judgePanel } = app;
  const titles = sessions.map(({ problem }) => problem.title);
  const selected = sessions.indexOf(session);
  const editing = judgePanel.isTestingSolution ? "with-editor" : "";
  return html`
    <header>
      <h1>workings</h1>
      ${tabs("problem", "Problem", titles, selected, (index) => app.show(sessions[index]))}
      <a class="licenses hint" href="./licenses.txt" target="_blank">Licences</a>
      <button class="share" @click=${() => share(app)}>Share</button>
      ${exportMenu(app)}
      <div class="notices" role="status">${unsaved(app)} ${notice(app.notices)}</div>
    </header>
    <main aria-busy=${app.files.isReading}>
      <div id="problem-panel" role="tabpanel" tabindex="-1" aria-labelledby="problem-tab-${selected}">
        ${app.statement.render(session)}
        <div class="worksheet ${session.isPractising ? "practising" : editing}">
          ${inputPanel.render(session)} ${outputPanel.render(session)} ${player.render(session)}
          ${judgePanel.render(session)}
        </div>
      </div>
    </main>
  `;
}

/** @param {App} app */
function unsaved({ storage, drafts }) {
  const titles = drafts.filter(({ isSaved }) => !isSaved).map(({ title }) => `your ${title}`);
  if (!storage.isBlocked && titles.length === 0) return nothing;
  const what = storage.isBlocked
    ? "your drafts: the browser's storage is blocked"
    : `${new Intl.ListFormat("en").format(titles)}: the browser's storage has too little room`;
  return html`<p class="unsaved">⚠ This page isn't saving ${what}.</p>`;
}

/** @param {App["notices"]} notices */
function notice(notices) {
  if (!notices.current) return nothing;
  const { text, isWarning, action, link } = notices.current;
  const selectAll = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  const act = () => {
    notices.show(null);
    action?.run();
  };
  return html`
    <p class="notice ${isWarning ? "warning" : ""}">
      <span>${text}</span>
      ${link && html`<input aria-label="Link" readonly .value=${link} @focus=${selectAll} />`}
      ${action && html`<button class="plain" @click=${act}>${action.label}</button>`}
      <button class="plain dismiss" aria-label="Dismiss" @click=${() => notices.show(null)}>✕</button>
    </p>
  `;
}
