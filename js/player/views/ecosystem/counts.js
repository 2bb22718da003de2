// Numbers of animals, which can pass 2^53.

const exact = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact" });
const scientific = new Intl.NumberFormat("en", {
  notation: "scientific",
  maximumFractionDigits: 1,
});

/** @param {string | bigint} count */
export const grouped = (count) => exact.format(BigInt(count));

/**
 * `19M`, or `1.2E19` where the letters run out.
 * @param {string | bigint} count
 */
export const briefly = (count) =>
  (Number(count) < 1e15 ? compact : scientific).format(BigInt(count));

/**
 * The first of these wordings that has room in a drawing.
 * @param {number} width
 * @param {string[]} wordings
 */
export const fitting = (width, ...wordings) => wordings.find((it) => it.length * 7 < width);
