// The page's frame, and which panels each view has.

import { html, nothing } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { exportMenu } from "./panels/export.js";
import { noticesView } from "./panels/notices.js";
import { share } from "./widgets/share.js";
import { tabs } from "./widgets/tabs.js";

/** @import { App } from "./app.js" */

/** Reading has no tab, since the statement's own heading opens it. */
const VIEW_TABS = /** @type {const} */ ([
  { view: "watch", title: "Watch it solved" },
  { view: "check", title: "Check my output" },
  { view: "write", title: "Test my solution" },
]);

/** @param {App} app */
export function page(app) {
  const { session, sessions, view, notices, panels } = app;
  const problemTab = sessions.indexOf(session);
  const viewTab = VIEW_TABS.findIndex((tab) => tab.view === view);
  const problemTitles = sessions.map(({ problem }) => problem.title);
  const viewTitles = VIEW_TABS.map(({ title }) => title);
  const hasPlayer = view === "watch" || view === "check";
  const solution = view === "write" ? panels.solution.value : null;
  const hasResult = solution?.showsResult ?? false;
  const shared = () => ({ ...session.shared, statement: view === "read" });
  // The cache keeps the player's element, and what it remembers, while another view is open.
  return html`
    <header>
      <h1>workings</h1>
      ${tabs("problem", "Problem", problemTitles, problemTab, (index) => app.visit({ session: sessions[index] }))}
      ${tabs("view", "View", viewTitles, viewTab, (index) => app.visit({ view: VIEW_TABS[index].view }))}
      <div class="bar tools">
        <a class="hint" href="./licenses.txt" target="_blank">Licences</a>
        ${hasPlayer ? exportMenu({ session, notices, player: panels.player }) : nothing}
        <button class="quiet" @click=${() => share(notices, shared())}>Share</button>
      </div>
    </header>
    <main aria-busy=${app.files.isReading}>
      <div id="problem-panel" role="tabpanel" tabindex="-1" aria-labelledby="problem-tab-${problemTab}">
        <div id="view-panel" role="tabpanel" tabindex="-1" aria-label=${viewTitles[viewTab] ?? "Reading"}
          class="worksheet view-${view} ${hasResult ? "with-result" : ""} ${solution?.isStepping ? "stepping" : ""} ${session.isPractising ? "" : "with-steps"}">
          ${view === "write" ? (solution?.render(session) ?? panels.solution.placeholder()) : nothing}
          ${panels.statement.render(session.problem, statementFold(app))}
          ${hasResult ? solution?.renderResult() : nothing}
          ${panels.input.render(session, hasPlayer ? session.stepLine : 0, otherProblem(app))}
          ${panels.output.render(session, view !== "write")}
          ${view === "check" ? panels.check.render(session) : nothing}
          ${cache(hasPlayer ? panels.player.render(session) : nothing)}
        </div>
      </div>
    </main>
    ${noticesView(app)}
  `;
}

/**
 * The offer to take an input to the problem that reads it.
 * @param {App} app
 */
function otherProblem(app) {
  const { solved, isSolving } = app.session;
  const session = app.sessions.find(({ problem }) => problem.id === solved.meantFor);
  if (!session || isSolving) return undefined;
  return { title: session.problem.title, open: () => app.moveInputTo(session) };
}

/**
 * Beside the editor, the statement takes turns with the result. Elsewhere it is a view of its own.
 * @param {App} app
 */
function statementFold(app) {
  const { view, panels } = app;
  if (view !== "write") return { isOpen: view === "read", toggle: () => app.toggleReading() };
  const solution = panels.solution.value;
  if (!solution?.hasResult) return { isOpen: true };
  return { isOpen: !solution.showsResult, toggle: () => solution.toggleResult() };
}
