// Which problem is open, and what the user is doing with it. The address holds both, as in
// `#report/write`, and storage holds them for a visit whose address names neither.

import * as storage from "./storage.js";

/** "check" is "watch" with a box for the user's own output. */
const VIEWS = /** @type {const} */ (["read", "watch", "check", "write"]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {{ problem: string, view: View }} Route */

/** @param {string} name */
const viewNamed = (name) => VIEWS.find((view) => view === name);

/**
 * The route in the address, if it holds one.
 * @param {string[]} problems The ids that it may name.
 * @returns {Route | undefined}
 */
export function routeInAddress(problems) {
  const [problem, view] = location.hash.slice(1).split("/");
  return problems.includes(problem) ? { problem, view: viewNamed(view) ?? "watch" } : undefined;
}

/** @returns {Route} */
export function storedRoute() {
  const { problem, view } = storage.load("tab", { problem: "", view: "" });
  // A release without views stored only which of the judge's two tabs was chosen.
  const wasWriting = storage.load("judge", { tab: "" }).tab === "solution";
  return { problem, view: viewNamed(view) ?? (wasWriting ? "write" : "watch") };
}

/**
 * @param {Route} route
 * @param {boolean} isNewEntry Whether Back should lead to the route before.
 */
export function keepRoute(route, isNewEntry) {
  storage.save("tab", route);
  const hash = `#${route.problem}/${route.view}`;
  if (isNewEntry && hash !== location.hash) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}
