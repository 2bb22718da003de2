// A trace's cost must follow its count of steps, whatever the size of the case and of its scene.

import assert from "node:assert/strict";
import { trace } from "workings";
import { against, interleave, printTable, rounded, times } from "./figures.js";
import { nearDiets, wideReport } from "./inputs.js";
import { cost, saved, WORKINGS } from "./processes.js";

const ROUNDS = 5;

/** @param {number} milliseconds */
const show = (milliseconds) => `${rounded(milliseconds)} ms`;

const [narrow, wide] = [nearDiets(1000, 1000), nearDiets(4000, 126)].map(({ text }, index) => ({
  file: saved(`tracing-${index}`, text),
  steps: trace("ecosystem", text, { limit: 0, scene: false }).total.toLocaleString("en"),
}));
const printing = await interleave(ROUNDS, {
  narrow: () => cost([WORKINGS, "trace", "ecosystem"], narrow.file).milliseconds,
  wide: () => cost([WORKINGS, "trace", "ecosystem"], wide.file).milliseconds,
});
printTable(
  ["`workings trace`", "Steps", "Time"],
  [
    ["Ecosystem, 1,000 species", narrow.steps, show(printing.narrow)],
    ["Ecosystem, 4,000 species", wide.steps, show(printing.wide)],
  ],
);

const REPORTS = {
  "20 × 10, one to three random digits": wideReport(20, 10, "random"),
  "50 × 12, only ones": wideReport(50, 12, "ones"),
};
const rows = [];
for (const [name, { text }] of Object.entries(REPORTS)) {
  /** @param {boolean} scene */
  const timed = (scene) => () => {
    const start = performance.now();
    assert.match(trace("report", text, { scene }).error?.message ?? "", /too ambiguous/);
    return performance.now() - start;
  };
  const { bare, whole } = await interleave(ROUNDS, { bare: timed(false), whole: timed(true) });
  rows.push([name, show(bare), show(whole), against(whole / bare, 3, times)]);
}
printTable(["`trace` of a report that is too ambiguous", "No scene", "Scene", "Ratio"], rows);
