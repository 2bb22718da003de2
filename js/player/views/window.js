/**
 * The indexes of at most `room` of `count` things, with `focus` near their middle.
 * @param {number} count
 * @param {number} room
 * @param {number} focus
 */
export function windowOn(count, room, focus) {
  const length = Math.min(count, Math.max(1, Math.floor(room)));
  const first = Math.max(0, Math.min(focus - Math.floor(length / 2), count - length));
  return {
    indexes: Array.from({ length }, (_, index) => first + index),
    hasBefore: first > 0,
    hasAfter: first + length < count,
  };
}
