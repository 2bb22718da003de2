// A bar per species, and below them an arc from the feeding species to each of its prey.

import { html, nothing, svg } from "lit";
import { briefly, fitting, grouped } from "./counts.js";
import { standings } from "./moment.js";

/** @import { EcosystemEvent, EcosystemPicture } from "../../../index.js" */

const ARCS_HEIGHT = 42;
const TOP = 18;
/** A nonzero part of a bar is never too thin to see. */
const THINNEST = 3;
const MOST_ARCS = 120;

/**
 * Whether the smallest population would vanish beside the largest.
 * @param {EcosystemPicture} scene
 */
export function needsLogScale({ species }) {
  const sizes = species.map(({ population }) => Number(population)).filter(Boolean);
  return Math.max(...sizes) > 15 * Math.min(...sizes);
}

/**
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {number | null} limit The prey to single out.
 * @param {{ width: number, height: number }} size
 */
export function chart(scene, step, limit, { width, height }) {
  const bars = standings(scene, step);
  const slot = Math.min(140, width / bars.length);
  const barWidth = Math.min(68, slot * 0.75);
  const floor = height - ARCS_HEIGHT - 18;
  const centre = (/** @type {number} */ species) =>
    (width - slot * bars.length) / 2 + slot * (species - 0.5);
  const scale = needsLogScale(scene) ? Math.log1p : Number;
  const tallest = Math.max(1, ...bars.map(({ start }) => scale(Number(start))));
  const prey = "prey" in step ? step.prey : null;

  // One path for each kind of part keeps thousands of bars cheap.
  const paths = { waiting: "", alive: "", eaten: "", starved: "" };
  const tops = bars.map((bar, index) => {
    const whole = ((floor - TOP - 2 * THINNEST) * scale(Number(bar.start))) / tallest;
    let top = floor;
    for (const part of /** @type {const} */ (["alive", "eaten", "starved"])) {
      if (bar[part] === 0n) continue;
      const tall = Math.max(THINNEST, (whole * Number(bar[part])) / Number(bar.start));
      top -= tall;
      const left = centre(index + 1) - barWidth / 2;
      paths[bar.isWaiting ? "waiting" : part] +=
        `M${left} ${top}h${barWidth}v${tall}h${-barWidth}z`;
    }
    return top;
  });

  /** Where bars are narrow, only these are labelled, and the first wins a crowded spot. */
  const notable = [step.species, prey, limit, 1, bars.length].filter((it) => it !== null);
  const labelled =
    slot >= 24
      ? bars.map((_, index) => index + 1)
      : notable.filter((it, at) =>
          notable.slice(0, at).every((other) => Math.abs(other - it) * slot > 30),
        );
  /** @param {number} species */
  const label = (species) => {
    const { alive, start, isWaiting } = bars[species - 1];
    const exact = grouped(alive);
    const wordings = [...(isWaiting ? [] : [`${exact} of ${grouped(start)}`]), exact];
    const amount = fitting(slot, ...wordings) ?? briefly(alive);
    const x = Math.max(14, Math.min(centre(species), width - 14));
    // A label wider than its bar clears the bars beside it.
    const reach = Math.floor(16 / slot);
    const top = Math.min(...tops.slice(Math.max(0, species - 1 - reach), species + reach));
    return svg`
      <text class="amount" x=${x} y=${top - 4}>${amount}</text>
      <text class=${species === step.species ? "name current" : "name"} x=${x} y=${floor + 14}>${slot > 76 ? "species " : ""}${species}</text>
    `;
  };

  const diet = step.kind === "balance" ? [] : scene.species[step.species - 1].diet;
  /** @param {typeof diet[0]} meal */
  const arc = ({ prey: target, need }) => {
    const [from, to, y] = [centre(step.species), centre(target), floor + 19];
    const depth =
      10 + ((ARCS_HEIGHT - 16) * (step.species - target)) / (step.species - diet[0].prey);
    const kind = target === limit ? "limit" : target === prey ? "current" : "";
    const hasRoom = kind || (diet.length <= 5 && slot >= 60);
    const bend = Math.min(12, depth, (from - to) / 2);
    const amount = `${briefly(need)} each`;
    // By the prey's end, where no other arc passes; on its far side if a marked arc is too near.
    const next = Math.min(
      from,
      ...[prey, limit].map((it) => (it && it > target ? centre(it) : from)),
    );
    const isShort = next - to < 12 + amount.length * 7 && to > 70;
    return svg`
      <path class="arc ${kind}" d="M${from} ${y}v${depth - bend}q0 ${bend} ${-bend} ${bend}H${to + bend}q${-bend} 0 ${-bend} ${-bend}V${y}" />
      ${hasRoom ? svg`<text class="need ${kind} ${isShort ? "end" : "start"}" x=${to + (isShort ? -5 : 9)} y=${y + depth - 4}>${amount}</text>` : nothing}
    `;
  };
  const isNotable = (/** @type {typeof diet[0]} */ meal) =>
    meal.prey === prey || meal.prey === limit;
  const arcs = [
    ...diet.filter((meal) => !isNotable(meal)).slice(-MOST_ARCS),
    ...diet.filter(isNotable),
  ];
  /**
   * @param {number | null} species
   * @param {string} kind
   */
  const band = (species, kind) =>
    species &&
    svg`<rect class="band ${kind}" x=${centre(species) - slot / 2} width=${Math.max(slot, 2)} height=${floor + 18} rx="4" />`;

  return html`
    <svg width=${width} height=${height} role="img" aria-label="A bar for each species, divided into alive, eaten and starved">
      <pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse"
        patternTransform="rotate(45) scale(${slot < 16 ? 0.45 : 1})">
        <rect width="3" height="5" />
      </pattern>
      ${band(step.species, "current")} ${band(limit, "limit")}
      ${Object.entries(paths).map(([part, path]) => svg`<path class=${part} d=${path} />`)}
      <line class="axis" x2=${width} y1=${floor} y2=${floor} />
      ${arcs.map(arc)} ${labelled.map(label)}
    </svg>
  `;
}
