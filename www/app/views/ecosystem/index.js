import { html, nothing } from "lit-html";
import { windowOn } from "../window.js";
import { about } from "./about.js";
import { chart, needsLogScale } from "./chart.js";
import { aliveBefore } from "./moment.js";

/** @import { EcosystemEvent, EcosystemPicture } from "workings" */

const LEDGER_ROWS = 5;
/** Of a row of the table, and of a line of the legend. */
const LINE_HEIGHT = 21;
const ONE_LINE_LEGEND = 560;

/** @param {string | bigint} count */
const grouped = (count) => BigInt(count).toLocaleString("en");

/** @type {import("../index.js").View<EcosystemPicture, EcosystemEvent>} */
export const ecosystem = {
  gist: "Species eat in turn. Who starves, who is eaten, and who is left?",
  about,
  sizeName: "species",
  draw(scene, step, { width, height }) {
    const limit = "limit" in step ? step.limit : null;
    const tableLines = 1 + Math.min(scene.species.length, LEDGER_ROWS);
    const room = height - LINE_HEIGHT * (tableLines + (width < ONE_LINE_LEGEND ? 2 : 1));
    return html`
      <p class="legend">
        <span class="key alive">alive</span> <span class="key eaten">eaten</span>
        <span class="key starved">starved</span> <span class="key waiting">yet to feed</span>
        ${needsLogScale(scene) ? html`<span>Heights on a log scale, parts in proportion</span>` : nothing}
      </p>
      ${chart(scene, step, limit, { width, height: Math.max(150, room) })}
      ${step.kind === "balance" ? balances(scene, step.species) : meals(scene, step, limit)}
    `;
  },
};

/**
 * The feeding species' prey, filled in as far as this step has come.
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {number | null} limit
 */
function meals(scene, step, limit) {
  const { diet } = scene.species[step.species - 1];
  if (diet.length === 0)
    return html`<p class="aside">Species ${step.species} eats no other species.</p>`;
  const current = "prey" in step ? step.prey : null;
  const weighedUpTo = step.kind === "turn" ? 0 : step.kind === "prey" ? step.prey : step.species;
  const indexOf = (/** @type {number | null} */ wanted) =>
    diet.findIndex(({ prey }) => prey === wanted);
  const { indexes } = windowOn(diet.length, LEDGER_ROWS, indexOf(current ?? limit));
  // The limiting prey stays in sight when the table has moved on.
  if (limit && indexOf(limit) < indexes[0]) indexes[0] = indexOf(limit);

  /** @param {number} index */
  const row = (index) => {
    const { prey, need, enoughFor, left } = diet[index];
    const stock = aliveBefore(scene, prey, step.species);
    const isEaten = step.kind === "eat" && prey <= step.prey;
    return html`
      <tr class="${prey === current ? "current" : ""} ${prey === limit ? "limit" : ""}">
        <th scope="row">${prey}${prey === limit ? " ◂ limits" : ""}</th>
        <td>${grouped(stock)}</td><td>${grouped(need)}</td>
        <td>${prey <= weighedUpTo ? grouped(enoughFor) : ""}</td>
        <td>${isEaten ? grouped(stock - BigInt(left)) : ""}</td>
      </tr>
    `;
  };
  return html`
    <table class="ledger">
      <tr>
        <th>Prey${diet.length > LEDGER_ROWS ? ` (of ${diet.length})` : ""}</th>
        <th>Alive</th><th>÷ Need</th><th>= Feeds</th><th>Eaten</th>
      </tr>
      ${indexes.map(row)}
    </table>
  `;
}

/**
 * @param {EcosystemPicture} scene
 * @param {number} current
 */
function balances(scene, current) {
  /** @param {number} index */
  const row = (index) => {
    const { population, starved, eaten, survivors } = scene.species[index];
    return html`
      <tr class=${index + 1 === current ? "current" : ""}>
        <th scope="row">${index + 1}</th>
        ${[population, starved, eaten, survivors].map((count) => html`<td>${grouped(count)}</td>`)}
      </tr>
    `;
  };
  return html`
    <table class="ledger">
      <tr><th>Species</th><th>Start</th><th>= Starved</th><th>+ Eaten</th><th>+ Alive</th></tr>
      ${windowOn(scene.species.length, LEDGER_ROWS, current - 1).indexes.map(row)}
    </table>
  `;
}
