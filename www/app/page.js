// The page's frame, and which panels each view has.

import { html, nothing } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import * as app from "./app.js";
import { checkPanel } from "./panels/check.js";
import { exportMenu } from "./panels/export.js";
import { inputPanel } from "./panels/input.js";
import { noticesView } from "./panels/notices.js";
import { outputPanel } from "./panels/output.js";
import { playerPanel } from "./panels/player.js";
import { statementPanel } from "./statement/panel.js";
import { share } from "./widgets/clipboard.js";
import { readers } from "./widgets/files.js";
import { tabs } from "./widgets/tabs.js";

/** Reading has no tab, since the statement's own heading opens it. */
const VIEW_TABS = /** @type {const} */ ([
  { view: "watch", title: "Watch it solved" },
  { view: "check", title: "Check my output" },
  { view: "write", title: "Test my solution" },
]);

export function page() {
  const { sessions, visit, showPlayer, openProgram } = app;
  const { session, view } = app.showing;
  const problemTab = sessions.indexOf(session);
  const viewTab = VIEW_TABS.findIndex((tab) => tab.view === view);
  const problemTitles = sessions.map(({ problem }) => problem.title);
  const viewTitles = VIEW_TABS.map(({ title }) => title);
  const hasPlayer = view === "watch" || view === "check";
  const solution = view === "write" ? app.solution.value : null;
  // The cache keeps the player's element, and what it remembers, while another view is open.
  return html`
    <header class="bar">
      <h1>workings</h1>
      ${tabs("problem", "Problem", problemTitles, problemTab, (index) => visit({ session: sessions[index] }))}
      ${tabs("view", "View", viewTitles, viewTab, (index) => visit({ view: VIEW_TABS[index].view }))}
      <div class="bar tools">
        <a class="hint" href="./licenses.txt" target="_blank">Licences</a>
        ${hasPlayer ? exportMenu(session) : nothing}
        <button class="quiet" @click=${() => share({ ...session.shared, statement: view === "read" })}>Share</button>
      </div>
    </header>
    <main aria-busy=${readers.size > 0}>
      <div id="problem-panel" role="tabpanel" tabindex="-1" aria-labelledby="problem-tab-${problemTab}">
        <div id="view-panel" role="tabpanel" tabindex="-1" aria-label=${viewTitles[viewTab] ?? "Reading"}
          class="worksheet view-${view} ${session.place.practice ? "" : "with-steps"}">
          ${view === "write" ? (solution?.solutionPanel(session) ?? app.solution.placeholder()) : nothing}
          ${statementPanel(session.problem, statementFold(), { showPlayer, openProgram })}
          ${solution?.shownResult()}
          ${inputPanel(session, hasPlayer ? session.stepLine : 0, offerToMove())}
          ${outputPanel(session, view === "write" ? undefined : showPlayer)}
          ${view === "check" ? checkPanel(session, showPlayer) : nothing}
          ${cache(hasPlayer ? playerPanel(session) : nothing)}
        </div>
      </div>
    </main>
    ${noticesView()}
  `;
}

/** The button that takes an input to the problem that reads it. */
function offerToMove() {
  const { solved, isSolving } = app.showing.session;
  const other = app.sessions.find(({ problem }) => problem.id === solved.meantFor);
  if (!other || isSolving) return nothing;
  return html`<button class="primary" @click=${() => app.moveInputTo(other)}>Open it as ${other.problem.title}</button>`;
}

/** Beside the editor, the statement takes turns with the result. Elsewhere it is a view of its own. */
function statementFold() {
  const { view } = app.showing;
  if (view === "write") return app.solution.value?.statementFold() ?? { isOpen: true };
  return { isOpen: view === "read", toggle: app.toggleReading };
}
