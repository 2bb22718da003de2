// Takes figures side by side, and prints them.

/**
 * @param {number[]} figures
 * @param {number} fraction
 */
export const quantile = (figures, fraction) =>
  figures.toSorted((a, b) => a - b)[Math.round((figures.length - 1) * fraction)];

/**
 * Takes every measure in turn, round after round, so that a busy moment hits them all alike.
 * @template {string} Name
 * @param {number} rounds
 * @param {Record<Name, () => number | Promise<number>>} measures
 * @returns {Promise<Record<Name, number>>} The median of each.
 */
export async function interleave(rounds, measures) {
  const names = /** @type {Name[]} */ (Object.keys(measures));
  const taken = names.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) taken[index].push(await measures[name]());
  }
  const medians = names.map((name, index) => [name, quantile(taken[index], 0.5)]);
  return Object.fromEntries(medians);
}

/** @param {number} figure */
export const rounded = (figure) => figure.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * Shows a figure, in bold if it is over its target.
 * @param {number} figure
 * @param {number} target
 * @param {(figure: number) => string} show
 */
export const against = (figure, target, show) =>
  figure <= target ? show(figure) : `**${show(figure)}, over**`;

/** @param {number} ratio */
export const times = (ratio) => `${ratio.toPrecision(2)}×`;

/**
 * Prints a Markdown table.
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
