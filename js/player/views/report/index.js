// The table, and beside it the line at work: its digits as they are cut, and its splits.

import { pair, roomFor } from "../layout.js";
import { choosing, cutting } from "./splits.js";
import { table } from "./table.js";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */

/** The table's lines beside those of the sellers, while lines are cut and during the search. */
const CUTTING_LINES = 2;
const SEARCH_LINES = 5;
/** The lines that a title and the digits take. */
const DIGITS_LINES = 4;
/** The share of the width that the table may take beside the splits. */
const TABLE_SHARE = 0.56;

/**
 * @param {ReportPicture} scene
 * @param {ReportEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, frame) {
  const depth = "at" in step && step.kind !== "match" ? step.at.path.length : 0;
  const current = ("row" in step ? step.row : depth) - 1;
  const row = scene.rows[current];
  const sellers = scene.rows.length - 1;
  const longest = Math.max(...scene.rows.map(({ digits }) => digits.length));
  const ems = 6 + Math.max(3.4 * (scene.products + 1), 0.62 * longest + 4.5);
  const beside = roomFor(frame, ems / TABLE_SHARE, sellers + SEARCH_LINES);
  const isStacked = ems > TABLE_SHARE * beside.ems;
  const room = isStacked ? roomFor(frame, ems, 2 * (sellers + SEARCH_LINES)) : beside;

  const tableLines = "at" in step ? SEARCH_LINES : CUTTING_LINES;
  const asideLines = "row" in step ? DIGITS_LINES : 1.5;
  const forSellers = room.lines - tableLines - (isStacked ? asideLines : 0);
  const forSplits = isStacked ? forSellers - sellers : room.lines - asideLines;
  let aside;
  if ("row" in step) aside = cutting(row, step, frame.number, forSplits);
  else if (row && "at" in step) aside = choosing(row, step.at.path[current], step.kind, forSplits);
  return pair(table(scene, step, current, forSellers), aside, { font: room.font, isStacked });
}
