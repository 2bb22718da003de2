// Which problem and view are open, and all that can change them: a press, the address and a link.
// The address holds both, as in `#report/write`, and storage holds them for one that names neither.

import { player, revealPlayer } from "./panels/player.js";
import { sendKeysToPlayer } from "./panels/player-keys.js";
import { isLink, unpack } from "./state/link.js";
import { migrate } from "./state/migration.js";
import * as notices from "./state/notices.js";
import { redraw } from "./state/redraw.js";
import { Session, solver } from "./state/session.js";
import * as storage from "./state/storage.js";
import { texts } from "./statement/panel.js";
import { openFile, takeDroppedFiles } from "./widgets/files.js";
import { Lazy } from "./widgets/lazy.js";
import { closeOtherMenus } from "./widgets/menu.js";

/** @import { Program, Shared } from "./state/link.js" */
/** @typedef {typeof VIEWS[number]} View */
/** @typedef {{ session: Session, view: View }} Showing */

/** "check" is "watch" with a box for the user's own output. */
const VIEWS = /** @type {const} */ (["read", "watch", "check", "write"]);
const OTHER_LANGUAGE = "This link holds a program in a language that this site doesn't offer.";
const NO_EDITOR =
  "This link needs the editor, which could not be loaded. Reload the page and open the link again.";

export const solution = new Lazy("editor", () => import("./solution/panel.js"));
/** One for each problem. @type {Session[]} */
export let sessions;
/** Only `show` changes it. @type {Showing} */
export let showing;
/** Where closing the statement leads. @type {View} */
let viewBeforeReading = "watch";

export async function start() {
  migrate();
  sessions = (await solver.ask((api) => api.problems())).map((problem) => new Session(problem));
  // A release without views stored only which of the judge's two tabs was chosen.
  const firstView = storage.load("judge", { tab: "" }).tab === "solution" ? "write" : "watch";
  const { problem, view } = storage.load("tab", { problem: "", view: firstView });
  showing = named(problem, view);
  await followAddress();
  addEventListener("hashchange", followAddress);
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeOtherMenus);
  takeDroppedFiles(openDropped);
  sendKeysToPlayer();
}

/**
 * A name that is unknown gives the first problem, or the view with the player.
 * @param {string} problem
 * @param {string} [view]
 * @returns {Showing}
 */
const named = (problem, view) => ({
  session: sessions.find((it) => it.problem.id === problem) ?? sessions[0],
  view: VIEWS.find((it) => it === view) ?? "watch",
});

/**
 * @param {Partial<Showing>} next
 * @param {boolean} [isNewEntry] Whether Back should undo it.
 */
function show({ session = showing.session, view = showing.view }, isNewEntry = false) {
  player.value?.pause();
  if (session !== showing.session || view !== showing.view) notices.dropWarning();
  if (showing.view !== "read") viewBeforeReading = showing.view;
  showing = { session, view };
  storage.save("tab", { problem: session.problem.id, view });
  const hash = `#${session.problem.id}/${view}`;
  if (isNewEntry && hash !== location.hash) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
  session.open();
  if (view === "read" || view === "write") texts.load();
  if (view === "write" && solution.value) solution.value.open(session);
  else if (view === "write") solution.load().then((panel) => panel?.open(showing.session));
  redraw();
}

/**
 * Goes where the user has asked to, with an entry in the history.
 * @param {Partial<Showing>} next
 */
export const visit = (next) => show(next, true);

export function toggleReading() {
  visit({ view: showing.view === "read" ? viewBeforeReading : "read" });
}

export function showPlayer() {
  visit({ view: showing.view === "check" ? "check" : "watch" });
  queueMicrotask(revealPlayer);
}

/**
 * @param {Program} program
 * @param {string} name What to call it, such as "the C++ solution".
 */
export async function openProgram(program, name) {
  visit({ view: "write" });
  (await solution.load())?.openProgram(showing.session, program, { by: name });
}

/**
 * Opens the current input as another problem's, whose own draft goes among its earlier ones.
 * @param {Session} session
 */
export function moveInputTo(session) {
  const { input, problem } = showing.session;
  session.input.replace(input.text, { by: `one from the ${problem.title} tab`, isOwn: true });
  session.moved({ practice: false });
  visit({ session });
  document.getElementById("problem-panel")?.focus({ preventScroll: true });
}

/**
 * @param {File} file
 * @param {Element | null} target
 */
function openDropped(file, target) {
  const { session, view } = showing;
  const panel = view === "write" && solution.value;
  const looksLikeInput = file.name.endsWith(".in") || target?.closest(".input");
  if (panel && (panel.languageOfFile(file) || !looksLikeInput)) panel.openSource(session, file);
  else openFile(file, target?.closest(".check") ? session.myOutput : session.input);
}

async function followAddress() {
  const ids = sessions.map(({ problem }) => problem.id);
  const [problem, view] = location.hash.slice(1).split("/");
  if (ids.some((id) => id === problem)) return show(named(problem, view));
  if (!isLink(location.hash)) return show({});
  try {
    await openLink(await unpack(location.hash, ids));
  } catch (error) {
    show({});
    notices.warn(error);
  }
}

/**
 * Makes what a link holds the draft. The route then takes the link's place in the address, where
 * the link would undo later edits on a reload.
 * @param {Shared} shared
 */
async function openLink({ problem, input, statement, program, ...place }) {
  const { session } = named(problem);
  const panel = program && (await solution.load());
  if (program && !panel?.languageWithId(program.language)) {
    throw new Error(panel ? OTHER_LANGUAGE : NO_EDITOR);
  }
  const origin = { by: "a link", isOwn: true };
  session.input.replace(input, origin);
  session.goTo(place);
  if (program) panel?.openProgram(session, program, origin);
  show({ session, view: program ? "write" : statement ? "read" : "watch" });
}
