import { html, nothing } from "lit";
import { chart, needsLogScale } from "./chart.js";
import { LINE_HEIGHT, meals } from "./ledger.js";

/** Narrower than this, the legend takes two lines. */
const ONE_LINE_LEGEND = 560;
const LEAST_CHART_HEIGHT = 170;
const LEDGER_WIDTH = 340;

/**
 * @param {import("../../../index.js").EcosystemPicture} scene
 * @param {import("../../../index.js").EcosystemEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, { width, height }) {
  const limit = "limit" in step ? step.limit : null;
  const hasLedger = step.kind !== "balance";
  // In a wide and low frame, the table stands beside the chart.
  const isBeside = hasLedger && width >= 2 * LEDGER_WIDTH + 40 && height < 340;
  const chartWidth = isBeside ? width - LEDGER_WIDTH - 16 : width;
  const isLogarithmic = needsLogScale(scene);
  const room = height - LINE_HEIGHT * (isLogarithmic && chartWidth < ONE_LINE_LEGEND ? 2 : 1);
  const lines = Math.floor((room - (isBeside ? 0 : LEAST_CHART_HEIGHT)) / LINE_HEIGHT);
  const ledger = {
    rows: Math.max(4, Math.min(lines - 1, scene.species.length, isBeside ? 10 : 5)),
    width: isBeside ? LEDGER_WIDTH : width,
  };
  const chartHeight = isBeside || !hasLedger ? room : room - LINE_HEIGHT * (ledger.rows + 1);
  return html`
    <div class=${isBeside ? "pair" : ""}>
      <div>
        <p class="legend">
          <span class="key alive">alive</span> <span class="key eaten">eaten</span>
          <span class="key starved">starved</span> <span class="key waiting">yet to feed</span>
          ${isLogarithmic ? html`<span>Heights on a log scale, parts in proportion</span>` : nothing}
        </p>
        ${chart(scene, step, limit, { width: chartWidth, height: chartHeight })}
      </div>
      <div style="width: ${ledger.width}px">
        ${hasLedger ? meals(scene, step, limit, ledger) : nothing}
      </div>
    </div>
  `;
}
