// The arrow keys among the cells of a list or a table.

/** @type {Record<string, [down: number, across: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Element} parent */
const cellsOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(".cell")]);

/** @param {KeyboardEvent & { currentTarget: Element, target: HTMLElement }} event */
export function moveAmongCells(event) {
  const { key, currentTarget: collection, target } = event;
  if (!MOVES[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const lines = collection instanceof HTMLTableElement ? [...collection.rows] : [collection];
  const rows = lines.map(cellsOf).filter((cells) => cells.length > 0);
  const row = rows.findIndex((cells) => cells.includes(target));
  const [down, across] = MOVES[key];
  const next = rows[row + down] ?? [];
  next[Math.min(rows[row].indexOf(target) + across, next.length - 1)]?.focus();
}
