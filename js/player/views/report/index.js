import { html, nothing } from "lit";
import { windowOn } from "../window.js";
import { digitRun, tries } from "./cuts.js";
import { table } from "./table.js";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */

// Heights in pixels, as in the style sheet.
const TIGHT_ROW_HEIGHT = 22;
const ROW_HEIGHT = 26;
const ROOMY_ROW_HEIGHT = 34;
const OPTION_HEIGHT = 24;
const SIDE_HEADING = 24;
const DIGITS_HEIGHT = 54;
/** The table's lines beside those of the sellers. */
const TABLE_LINES = 5;
/** The share of the width that the table may take beside the list of splits. */
const TABLE_SHARE = 0.55;

/**
 * @param {ReportPicture} scene
 * @param {ReportEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, { width, height, number }) {
  const depth = "at" in step && step.kind !== "match" ? step.at.path.length : 0;
  const current = ("row" in step ? step.row : depth) - 1;
  const row = scene.rows[current];
  const longest = Math.max(...scene.rows.map(({ digits }) => digits.length));
  const tableWidth = 90 + Math.max(50 * (scene.products + 1), 10 * longest + 60);
  const isStacked = tableWidth > TABLE_SHARE * width;
  const isRoomy =
    1.2 * tableWidth <= TABLE_SHARE * width &&
    (scene.rows.length + TABLE_LINES) * ROOMY_ROW_HEIGHT <= height;
  const rowHeight = isStacked ? TIGHT_ROW_HEIGHT : ROW_HEIGHT;
  const tableRoom = isStacked
    ? height - SIDE_HEADING - DIGITS_HEIGHT - 2 * OPTION_HEIGHT
    : height - 10;
  // A table that leaves sellers out needs two more lines to say so.
  const mostSellers = Math.floor(tableRoom / rowHeight) - TABLE_LINES;
  const sellers = mostSellers >= scene.rows.length - 1 ? mostSellers : Math.max(1, mostSellers - 2);
  const tableLines =
    Math.min(scene.rows.length - 1, mostSellers) + ("at" in step ? TABLE_LINES : 2);
  const sideHeight = height - SIDE_HEADING - (isStacked ? tableLines * rowHeight : 4);
  const options = Math.floor((sideHeight - ("row" in step ? DIGITS_HEIGHT : 0)) / OPTION_HEIGHT);

  let side;
  if ("row" in step) {
    side = html`
      <div class="title">Cutting ${row.name}'s digits</div>
      ${digitRun(row, step, scene.products, isStacked ? width : width * 0.42)}
      ${step.kind === "splits" ? choices(row, -1, step, options) : tries(row, step, number, Math.max(1, options))}
    `;
  } else if (row && "at" in step) {
    side = html`<div class="title">Choosing ${row.name}'s split</div>${choices(row, step.at.path[current], step, options)}`;
  }
  return html`
    <div class="pair ${isStacked ? "stacked" : ""} ${isRoomy ? "roomy" : ""}">
      ${table(scene, step, current, sellers)} ${side ? html`<div class="side">${side}</div>` : nothing}
    </div>
  `;
}

/**
 * A row's splits in the order in which the search takes them.
 * @param {import("./cuts.js").ReportRow} row
 * @param {number} chosen
 * @param {ReportEvent} step
 * @param {number} room
 */
function choices({ splits, splitCount }, chosen, step, room) {
  const outcome =
    step.kind === "choose" ? "◂ taken" : step.kind === "back" ? "↩ undone" : "✕ dead end";
  const { indexes } = windowOn(splits.length, splitCount > room ? room - 1 : room, chosen);
  /** @param {number} index */
  const line = (index) => {
    const isDropped = index < chosen || (index === chosen && step.kind !== "choose");
    return html`
      <li class="${isDropped ? "dropped" : ""} ${index === chosen ? "current" : ""}">
        <span>${splits[index].slice(0, -1).join(" + ")} = ${splits[index].at(-1)}</span>
        <span>${index === chosen ? outcome : isDropped ? "✕ tried" : ""}</span>
      </li>
    `;
  };
  const later = splitCount - 1 - (indexes.at(-1) ?? 0);
  return html`<ul class="options">${indexes.map(line)}${later > 0 ? html`<li class="more">and ${later} more</li>` : nothing}</ul>`;
}
