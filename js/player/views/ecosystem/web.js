// The food web: the species in a row, with an arrow above or below from each prey to its eater.
// A large web is drawn in sections, a few turns each, so that every arrow keeps its label.

import { html, nothing, svg } from "lit";
import { fold, part } from "../items.js";
import { briefly, fitting, grouped } from "./counts.js";

/** @typedef {import("../../../index.js").Overview<"ecosystem">} Overview */
/** @typedef {Overview["links"][number]} Link */

// Sizes in pixels, at a font of 14.
const WIDEST = 860;
const WIDEST_SLOT = 172;
const NARROWEST_SLOT = 50;
const NODE_HEIGHT = 38;
const TALLEST_LANE = 25;
const TALLEST_LANES = 240;
const MOST_LINKS = 24;

/** @param {Link[]} links */
const speciesIn = (links) =>
  [...new Set(links.flatMap(({ prey, eater }) => [prey, eater]))].sort((a, b) => a - b);

/**
 * Shares the links out, turn by turn. A turn with too many prey keeps the one that ran short.
 * @param {Link[]} links
 * @param {number} mostSpecies In one section.
 */
function sectionsOf(links, mostSpecies) {
  /** @type {Link[][]} */
  const sections = [[]];
  for (const eater of new Set(links.map((link) => link.eater))) {
    const turn = links
      .filter((link) => link.eater === eater)
      .sort((a, b) => Number(b.ranShort) - Number(a.ranShort))
      .slice(0, mostSpecies - 1);
    const joined = [...sections[sections.length - 1], ...turn];
    if (joined.length > MOST_LINKS || speciesIn(joined).length > mostSpecies) sections.push(turn);
    else sections[sections.length - 1] = joined;
  }
  return sections;
}

/**
 * Gives each link the nearest lane that passes over all shorter links in its way.
 * @param {Link[]} links
 * @param {number[]} numbers The species, from left to right.
 */
function routed(links, numbers) {
  const sides = [-1, 1].map((side) => ({ side, lanes: numbers.map(() => 0) }));
  const routes = links
    .map((link) => ({ link, left: numbers.indexOf(link.prey), right: numbers.indexOf(link.eater) }))
    .sort((a, b) => a.right - a.left - (b.right - b.left))
    .map(({ link, left, right }) => {
      const [above, below] = sides.map((it) => ({
        ...it,
        lane: 1 + Math.max(...it.lanes.slice(left, right)),
      }));
      const { side, lane, lanes } = above.lane <= below.lane ? above : below;
      lanes.fill(lane, left, right);
      return { link, side, lane };
    });
  const [above, below] = sides.map(({ lanes }) => Math.max(...lanes));
  return { routes, above, below };
}

/**
 * The longest stretch of an arrow that no other crosses, for its label.
 * @param {number} from
 * @param {number} to
 * @param {number[]} crossings
 */
function widestGap(from, to, crossings) {
  const stops = [from, ...crossings.filter((x) => from < x && x < to).sort((a, b) => a - b), to];
  const gaps = stops.slice(1).map((end, index) => [stops[index], end]);
  return gaps.reduce((best, gap) => (gap[1] - gap[0] > best[1] - best[0] ? gap : best));
}

/**
 * @param {Overview["species"]} species
 * @param {Link[]} links
 * @param {number[]} numbers The species to draw.
 * @param {number} room
 */
function section(species, links, numbers, room) {
  const { routes, above, below } = routed(links, numbers);
  const slot = Math.min(WIDEST_SLOT, room / numbers.length);
  const [width, half] = [slot * numbers.length, slot * 0.42];
  const pitch = Math.min(TALLEST_LANE, TALLEST_LANES / (above + below));
  const middle = above * pitch + NODE_HEIGHT / 2 + 12;
  const height = middle + below * pitch + NODE_HEIGHT / 2 + 12;
  const centre = (/** @type {number} */ number) => slot * (numbers.indexOf(number) + 0.5);

  const placed = routes.map(({ link, side, lane }) => {
    // A farther lane ends nearer to the middle of its species, so that nested arrows don't cross.
    const inset = 0.8 * half * (1 - lane / (1 + (side < 0 ? above : below)));
    return { link, side, lane, from: centre(link.prey) + inset, to: centre(link.eater) - inset };
  });
  const arrows = placed.map(
    ({ link: { eater, need, eaten, ranShort, step }, side, lane, from, to }) => {
      const farther = placed.filter((it) => it.side === side && it.lane > lane);
      const [start, end] = widestGap(
        from,
        to,
        farther.flatMap((it) => [it.from, it.to]),
      );
      const edge = middle + (side * NODE_HEIGHT) / 2;
      const [x, y] = [(start + end) / 2, edge + side * (lane * pitch + 2)];
      const bend = Math.min(8, (to - from) / 2);
      const [fed, rest] = [
        grouped(species[eater - 1].fed),
        `× ${grouped(need)} = ${grouped(eaten)}`,
      ];
      const wordings = [`${fed} fed ${rest}`, `${fed} ${rest}`, grouped(eaten)];
      if (ranShort) wordings.unshift(`only ${fed} fed ${rest}`);
      const label =
        fitting(end - start + (ranShort ? -6 : 4), ...wordings) ??
        (eaten.length > 3 ? `≈${briefly(eaten)}` : eaten);
      const backing = 4 + label.length * (ranShort ? 7.5 : 6.6);
      const kind = ranShort ? "short" : eaten === "0" ? "unused" : "";
      const line = `M${from} ${edge}V${y - side * bend}Q${from} ${y} ${from + bend} ${y}H${to - bend}Q${to} ${y} ${to} ${y - side * bend}V${edge}`;
      return {
        path: svg`<path class="link ${kind}" data-step=${step} d="${line}m-4 ${side * 6}l4 ${-side * 6} 4 ${side * 6}" />`,
        label: svg`<g data-step=${step}><rect class="backing" x=${x - backing / 2} y=${y - 6} width=${backing} height="12" />
        <text class=${ranShort ? "limit" : ""} x=${x} y=${y + 4}>${label}</text></g>`,
      };
    },
  );

  const changes = numbers.map((number) => {
    const { start, survivors } = species[number - 1];
    return fitting(
      1.8 * half,
      ...[grouped, briefly].map((it) => `${it(start)} → ${it(survivors)}`),
    );
  });
  const hasChanges = changes.every(Boolean);
  const nodes = numbers.map((number, index) => {
    const [{ survivors, step }, x] = [species[number - 1], centre(number)];
    return svg`<g class="node ${survivors === "0" ? "extinct" : ""}" data-step=${step}>
      <rect x=${x - half} y=${middle - NODE_HEIGHT / 2} width=${2 * half} height=${NODE_HEIGHT} rx="8" />
      <text x=${x} y=${middle + (hasChanges ? -3 : 4)}>${half > 38 ? "species " : ""}${number}</text>
      <text x=${x} y=${middle + 12}>${hasChanges ? changes[index] : ""}</text></g>`;
  });
  return html`<svg viewBox="0 0 ${width} ${height}" style="width: ${width / 14}em" role="img"
    aria-label="The food web, whose figures are in the table">${nodes}${arrows.map((it) => it.path)}${arrows.map((it) => it.label)}</svg>`;
}

/**
 * @param {Overview} overview
 * @param {number} width In pixels.
 */
export function web({ species, links }, width) {
  if (links.length === 0) return nothing;
  const room = Math.min(width, WIDEST);
  const mostSpecies = Math.max(2, Math.floor(room / NARROWEST_SLOT));
  const isRoutine = (/** @type {Link} */ link) => link.eaten === "0" && !link.ranShort;
  const kept = links.length > MOST_LINKS ? links.filter((link) => !isRoutine(link)) : links;
  const sections = sectionsOf(kept, mostSpecies);
  const all = species.map((_, index) => index + 1);
  const drawn = (/** @type {Link[]} */ some) =>
    section(species, some, all.length > mostSpecies ? speciesIn(some) : all, room);
  const [first, ...rest] = sections;
  const count = sections.flat().length;
  return part(
    html`Arrows run from prey to eater: members fed × need of each = eaten. <b class="failed">Dashed: this prey ran short.</b>
      Boxes: start → end, grey if none is left.
      ${count < links.length ? `${count} of the ${links.length} links are drawn.` : ""}`,
    [
      first.length > 0 ? drawn(first) : nothing,
      rest.length > 0
        ? fold(`The turns from species ${rest[0][0].eater} on`, () => rest.map(drawn))
        : nothing,
    ],
  );
}
