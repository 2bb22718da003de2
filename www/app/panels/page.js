import { html, nothing } from "lit-html";
import { notice, showNotice, warn } from "../state/notice.js";
import { isSaving } from "../state/storage.js";
import { views } from "../views/index.js";
import { tabs } from "./controls.js";
import { dropFiles } from "./files.js";
import { inputPanel, openInput } from "./input.js";
import { isTestingSolution, judgePanel } from "./judge.js";
import { outputPanel } from "./output.js";
import { playerPanel } from "./player.js";
import { pause } from "./transport.js";

/** @param {import("../state/app.js").App} app */
export function page(app) {
  const { session, sessions } = app;
  const { problem, obvious, method } = views[session.problem.id].about;
  const titles = sessions.map((each) => each.problem.title);
  /** @param {number} index */
  const choose = (index) => {
    pause();
    app.show(sessions[index]);
  };
  const drop = dropFiles((text) => openInput(session, text));
  return html`
    <header @dragover=${drop} @drop=${drop}>
      <h1>workings</h1>
      ${tabs("problem", "Problem", titles, sessions.indexOf(session), choose)}
      <button class="share" @click=${() => app.share().catch(warn)}>Share</button>
      ${notices()}
    </header>
    <main @dragover=${drop} @drop=${drop}>
      <div id="problem-panel" role="tabpanel" tabindex="-1"
        aria-labelledby="problem-tab-${sessions.indexOf(session)}">
        <details class="about">
          <summary>The problem, and how it is solved <span>${views[session.problem.id].gist}</span></summary>
          <div>
            <article><h2>The problem</h2>${problem}</article>
            <article><h2>The obvious method</h2>${obvious}</article>
            <article><h2>The method shown</h2>${method}</article>
          </div>
        </details>
        <div class="worksheet ${isTestingSolution() ? "with-editor" : ""}">
          ${inputPanel(session)} ${outputPanel(session)} ${playerPanel(session)}
          ${judgePanel(session)}
        </div>
      </div>
    </main>
  `;
}

function notices() {
  const { current } = notice;
  const selectAll = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  return html`
    <div class="notices" role="status">
      ${isSaving() ? nothing : html`<p class="unsaved">⚠ This page isn't saving your drafts: the browser's storage is blocked or full.</p>`}
      ${
        current &&
        html`<p class="notice ${current.isWarning ? "warning" : ""}">
          ${current.text}
          ${current.link && html`<input aria-label="Link" readonly .value=${current.link} @focus=${selectAll} />`}
          <button class="plain" aria-label="Dismiss" @click=${() => showNotice(null)}>✕</button>
        </p>`
      }
    </div>
  `;
}
