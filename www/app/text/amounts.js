// Counts, sizes and times, as the page words them.

/**
 * `1 step`, `1,200 steps`.
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

/** Each unit of time with its length in seconds, the longest first. */
const TIME_UNITS = Object.entries({ years: 31_557_600, days: 86_400, h: 3600, min: 60, s: 1 });

/**
 * `12 ms`, `1.5 s`, `50 min`.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds < 0.001) return "under 1 ms";
  const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ["ms", 0.001];
  return `${Number((seconds / length).toPrecision(2)).toLocaleString("en")} ${unit}`;
}
