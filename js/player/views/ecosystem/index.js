// A bar for each species, over its figures in the step's arithmetic.

import { html, nothing } from "lit";
import { briefly, fitting, grouped } from "./counts.js";
import { standing } from "./moment.js";

/** @import { EcosystemEvent, EcosystemPicture } from "../../../index.js" */

// Widths in pixels. A number that is too long for the widest column wraps.
const LABEL_WIDTH = 68;
const CHARACTER_WIDTH = 7.5;
const NARROWEST_COLUMN = 45;
const WIDEST_COLUMN = 130;

const MEAL_LINES = ["Alive", "÷ Need", "= Feeds", "Eaten"];
const BALANCE_LINES = ["Start", "− Starved", "− Eaten", "= Alive"];

/**
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, { width }) {
  const sizes = scene.species.map(({ population }) => Number(population));
  const largest = Math.max(1, ...sizes);
  // On a plain scale, the smallest population would vanish beside the largest.
  const isLogarithmic = largest > 15 * Math.min(...sizes.filter(Boolean));
  const scale = isLogarithmic ? Math.log1p : Number;
  const room = width - LABEL_WIDTH;
  const needed = CHARACTER_WIDTH * `of ${grouped(BigInt(largest))}`.length;
  const narrowest = Math.max(NARROWEST_COLUMN, Math.min(needed, WIDEST_COLUMN));
  const shown = speciesToShow(scene, step, room / narrowest);
  const slot = Math.min(WIDEST_COLUMN, room / shown.length);

  const columns = shown.map((species, at) => {
    const isLimit = "limit" in step && species === step.limit;
    const isPrey = "prey" in step && species === step.prey;
    const isCurrent = isPrey || species === step.species;
    const isAfterGap = species - 1 !== (shown[at - 1] ?? 0);
    const kind = `${isLimit ? "missed" : isCurrent ? "current" : ""} ${isAfterGap ? "after-gap" : ""}`;
    const isEater = species === step.species && step.kind !== "balance";
    const role = isLimit ? "limits" : isPrey ? "prey" : isEater ? "eater" : "";
    const { parts, figures } = standing(scene, step, species);
    const height = scale(sizes[species - 1]) / scale(largest);
    return { species, kind, role, figures, bar: bar(parts, height, slot) };
  });
  /** @type {(label: string, content: (column: typeof columns[0]) => unknown, kind?: string) => unknown} */
  const line = (label, content, kind = "") => html`
    <tr class=${kind}>
      ${label ? html`<th scope="row">${label}</th>` : html`<td></td>`}
      ${columns.map((it) => html`<td class=${it.kind}>${content(it)}</td>`)}
    </tr>
  `;
  const sums = (step.kind === "balance" ? BALANCE_LINES : MEAL_LINES).map((label, at) =>
    line(label, ({ figures }) => wrapping(figures[at] ?? "")),
  );
  return html`
    <p class="legend hint">
      <span><i class="alive"></i>alive</span> <span><i class="eaten"></i>eaten</span>
      <span><i class="starved"></i>starved</span> <span><i class="waiting"></i>yet to feed</span>
      ${isLogarithmic ? html`<span>Heights on a log scale, parts in proportion</span>` : nothing}
      ${shown.length < sizes.length ? html`<span>${shown.length} of ${sizes.length} species, with dashes for gaps</span>` : nothing}
    </p>
    <table class="chart" style="--label: ${LABEL_WIDTH}px; width: ${LABEL_WIDTH + slot * shown.length}px">
      ${line("", (it) => it.role)} ${line("", (it) => it.bar, "bars")}
      ${line("Species", (it) => it.species, "result")} ${sums}
    </table>
  `;
}

/**
 * @param {Record<string, bigint>} parts
 * @param {number} height As a share of the tallest bar's.
 * @param {number} width In pixels.
 */
function bar(parts, height, width) {
  const whole = Object.values(parts).reduce((sum, size) => sum + size);
  const written = (/** @type {bigint} */ it) => fitting(width - 12, grouped(it)) ?? briefly(it);
  const alive = "alive" in parts ? `${written(parts.alive)} of\u00a0` : "";
  const pieces = Object.entries(parts).map(([part, size]) =>
    size ? html`<i class=${part} style="flex: ${(1000n * size) / whole}"></i>` : nothing,
  );
  return html`<div class="column" style="--share: ${height}"><span class="amount">${alive}${written(whole)}</span>${pieces}</div>`;
}

/**
 * The species that the step names, and then as many of the nearest prey and neighbours as fit.
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {number} room How many fit.
 */
function speciesToShow({ species }, step, room) {
  const [current, limit] = ["prey" in step && step.prey, "limit" in step && step.limit];
  const named = [step.species, current, limit];
  const diet = step.kind === "balance" ? [] : species[step.species - 1].diet;
  /** @type {(numbers: number[], focus: number) => number[]} */
  const nearestFirst = (numbers, focus) =>
    numbers.sort((a, b) => Math.abs(a - focus) - Math.abs(b - focus));
  const prey = diet.map((meal) => meal.prey);
  const all = species.map((_, index) => index + 1);
  const wanted = new Set([
    ...named.filter((it) => typeof it === "number"),
    ...nearestFirst(prey, current || limit || 0),
    ...nearestFirst(all, step.species),
  ]);
  return [...wanted].slice(0, Math.max(named.length, room)).sort((a, b) => a - b);
}

/**
 * A count that may break after any comma.
 * @param {string | bigint} count
 */
const wrapping = (count) => (count === "" ? "" : grouped(count).replaceAll(",", ",\u200b"));
