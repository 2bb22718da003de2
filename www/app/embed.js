// The page for an iframe: the player alone, on the link in the address. It uses no storage.

import "workings/player/element";
import { Solver } from "./engine/solver.js";
import { stepSource } from "./engine/step-source.js";
import { unpack } from "./state/link.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const solver = new Solver();

/** @param {{ message: string, line?: number, column?: number }} error */
function showError({ message, line, column }) {
  const textContent = line && column ? `Line ${line}, column ${column}: ${message}` : message;
  main.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

async function openLink() {
  const problems = await solver.ask((api) => api.problems());
  const ids = problems.map(({ id }) => id);
  const { problem, input, caseNumber, step, method, practice, overview } = await unpack(
    location.hash,
    ids,
  );
  const settings = { step, method, practice, overview };
  const info = problems.filter(({ id }) => id === problem)[0];
  const player = Object.assign(document.createElement("workings-player"), settings);

  /** @param {{ input: string, case: number, step?: number }} next */
  async function show(next) {
    const { cases, error } = await solver.open(info.id, next.input);
    if (error && cases === 0) return showError(error);
    Object.assign(player, next, { problem: info.id, source: stepSource(solver, info) });
    if (!player.isConnected) main.replaceChildren(player);
  }
  player.addEventListener("exercise", (event) => {
    event.preventDefault();
    show({ input: event.detail.input, case: 1, step: 1 }).catch(showError);
  });
  await show({ input, case: caseNumber });
}

openLink().catch(showError);
addEventListener("hashchange", () => openLink().catch(showError));
