// The food web, over a row for each species.

import { html, nothing } from "lit";
import { fold, head, item, shownAndFolded } from "../items.js";
import { grouped } from "./counts.js";
import { web } from "./web.js";

/** @import { Link, Overview } from "./web.js" */

/** Narrower than this, a species is named by its number alone. */
const NARROW = 500;

/**
 * @param {Overview} overview
 * @param {number} width
 */
export function drawOverview(overview, width) {
  const { species, links } = overview;
  const shortages = new Map(links.filter((it) => it.ranShort).map((it) => [it.eater, it]));
  const meals = links.filter(({ eaten }) => eaten !== "0");
  const word = width < NARROW ? "" : "species ";
  /** @param {Link} link */
  const meal = ({ eaten, eater, step }) =>
    item(step, `${grouped(eaten)} by ${word}${eater}`, "why");

  const rows = species.map(({ start, fed, starved, eaten, survivors, feedStep, step }, index) => {
    const short = shortages.get(index + 1);
    const cause =
      short &&
      `for want of ${word}${short.prey}: ${grouped(short.stock)} left ÷ ${grouped(short.need)} each → ${grouped(fed)} fed`;
    const [shown, folded] = shownAndFolded(
      meals.filter(({ prey }) => prey === index + 1),
      3,
    );
    const more = fold(`${folded.length} more`, () => folded.map(meal));
    return html`<tr data-step=${step}><th scope="row">${index + 1}</th><td>${grouped(start)}</td>
      <td data-step=${feedStep}><div><b class=${short ? "failed" : ""}>${grouped(starved)}</b>${short ? item(feedStep, cause, "why") : nothing}</div></td>
      <td><div><b>${grouped(eaten)}</b>${shown.map(meal)}${folded.length > 0 ? more : nothing}</div></td>
      <td>${item(step, grouped(survivors), survivors === "0" ? "result" : "result passed")}</td></tr>`;
  });
  const headings = head(["Species", "Start", "− Starved", "− Eaten", "= Alive"]);
  return html`${web(overview, width)}<div class="wide"><table class="fates ruled">${headings}${rows}</table></div>`;
}
