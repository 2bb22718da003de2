// The page for an iframe: the player alone, on the link in the address. It uses no storage.

import "workings/player/element";
import { Solver } from "./engine/solver.js";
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
  const { problem, input, caseNumber, statement, program, ...settings } = await unpack(
    location.hash,
    ids,
  );
  const [info] = problems.filter(({ id }) => id === problem);
  const { cases, error } = await solver.open(info.id, input);
  if (error && cases === 0) return showError(error);
  const subject = { problem, input, case: caseNumber, source: solver.steps(info) };
  main.replaceChildren(Object.assign(document.createElement("workings-player"), settings, subject));
}

openLink().catch(showError);
addEventListener("hashchange", () => openLink().catch(showError));
