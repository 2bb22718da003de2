// Solutions to Report, as a contestant might write them: split each row, then search.

import { timeOut } from "./contest.js";

const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
const isPlain = (piece) => piece === "0" || piece[0] !== "0";
const isQuantity = (piece) => isPlain(piece) && piece.length <= 3;

/** The ways to cut `digits` into `count` pieces and their sum, ascending. */
function splits(digits, count, isPiece, isTotal, pieces = []) {
  if (pieces.length === count) {
    return digits && isTotal(digits) && Number(digits) === sum(pieces) ? [[...pieces, digits]] : [];
  }
  return [1, 2, 3, 4]
    .map((length) => digits.slice(0, length))
    .filter((piece) => piece !== digits && isPiece(piece))
    .flatMap((it) => splits(digits.slice(it.length), count, isPiece, isTotal, [...pieces, it]));
}

/** The first choice of a split for each row that adds up to one of `targets`. */
function search(rows, targets, visit = () => true, sums = targets[0]?.map(() => 0), depth = 0) {
  if (depth === rows.length) {
    const target = targets.find((it) => it.every((piece, at) => Number(piece) === sums[at]));
    return target && [target];
  }
  const within = targets.filter((it) => it.every((piece, at) => Number(piece) >= sums[at]));
  if (within.length === 0 || !visit(depth, sums)) return undefined;
  for (const split of rows[depth]) {
    const more = sums.map((it, at) => it + Number(split[at]));
    const rest = search(rows, within, visit, more, depth + 1);
    if (rest) return [split, ...rest];
  }
}

/** Skips the states that have failed before. */
const remembering = (seen) => (depth, sums) => {
  const key = `${depth} ${sums}`;
  return depth === 0 || (!seen.has(key) && seen.add(key));
};

/** A right solution, but for the parts passed in. */
export function solver({
  endsTable = (line) => line.startsWith("TP"),
  cut = (line) => line.match(/^(\D+)(\d+)$/).slice(1),
  sellersOf = (sellers) => sellers,
  quantity = isQuantity,
  total = isPlain,
  columnSum = isPlain,
  grandTotal = isPlain,
  splitRow = splits,
  splitTotals = splits,
  choose = (rows, targets) => search(rows, targets, remembering(new Set())),
  between = "",
} = {}) {
  return (input) => {
    const lines = input.trim().split("\n");
    const solveTable = () => {
      const header = lines.shift().match(/P\d+|Totals/g);
      const count = header.length - 1;
      const sellers = sellersOf(lines.splice(0, lines.findIndex(endsTable)).map(cut));
      const targets = splitTotals(cut(lines.shift())[1], count, columnSum, grandTotal);
      const rows = sellers.map(([, digits]) => splitRow(digits, count, quantity, total));
      const chosen = choose(rows, targets);
      if (!chosen) throw new Error("no reading");
      const table = chosen.map((split, at) => [sellers[at]?.[0] ?? "TP", ...split]);
      return [header, ...table].map((items) => `${items.join(" ")}\n`).join("");
    };
    return Array.from({ length: Number(lines.shift()) }, solveTable).join(between);
  };
}

/** Like `splits`, but takes whatever is left after the pieces for their sum. */
export function uncheckedSplits(digits, count) {
  if (count === 0) return digits ? [[digits]] : [];
  return [1, 2, 3, 4]
    .map((length) => digits.slice(0, length))
    .filter((piece) => piece !== digits && isPlain(piece))
    .flatMap((it) =>
      uncheckedSplits(digits.slice(it.length), count - 1).map((rest) => [it, ...rest]),
    );
}

const lengths = (split) =>
  split
    .slice(0, -1)
    .map((it) => it.length)
    .reverse()
    .join("");
const any = () => true;
const atMost = (length) => (piece) => isPlain(piece) && piece.length <= length;
const changingRows = (change) => ({ choose: (rows, targets) => search(rows.map(change), targets) });

export const right = { "searches depth first": solver() };

/** Right only where a judge takes any reading. */
export const largestReading = solver(changingRows((row) => row.toReversed()));

/** For each mistake: the solution, why it fails, and the most characters left after shrinking. */
export const wrong = {
  "takes each row's first split": [
    solver({ choose: (rows, targets) => [...rows.map(([first]) => first), targets[0]] }),
    "column-sum",
    33,
  ],
  "finds the largest reading": [largestReading, "not-smallest", 28],
  "starts from the last seller": [
    solver({
      choose: (rows, targets) => {
        const [target, ...chosen] = search(rows.toReversed(), targets).reverse();
        return [...chosen, target];
      },
    }),
    "not-smallest",
    46,
  ],
  "settles the TP line first": [
    solver({ choose: (rows, targets) => targets.map((it) => search(rows, [it])).find(Boolean) }),
    "not-smallest",
    46,
  ],
  "tries a row's shortest total first": [
    solver(changingRows((row) => row.toSorted((a, b) => a.at(-1) - b.at(-1)))),
    "not-smallest",
    40,
  ],
  "tries a row's longest total first": [
    solver(changingRows((row) => row.toSorted((a, b) => b.at(-1) - a.at(-1)))),
    "not-smallest",
    44,
  ],
  "cuts a row from the right, longest piece first": [
    solver(changingRows((row) => row.toSorted((a, b) => lengths(b).localeCompare(lengths(a))))),
    "not-smallest",
    44,
  ],
  "keeps only the first split of the TP line": [
    solver({ choose: (rows, targets) => search(rows, targets.slice(0, 1)) }),
    "crash",
    44,
  ],
  "never steps back to the first of four sellers": [
    solver(changingRows((row, at, rows) => (at < rows.length - 3 ? row.slice(0, 1) : row))),
    "crash",
    56,
  ],
  "has room for 20 splits of a row": [solver(changingRows((row) => row.slice(0, 20))), "crash", 59],
  "allows a leading zero in a quantity": [
    solver({ quantity: (piece) => piece.length <= 3 }),
    "leading-zero",
    46,
  ],
  "allows a leading zero in a seller's total": [solver({ total: any }), "leading-zero", 41],
  "allows a leading zero in a column's sum": [solver({ columnSum: any }), "leading-zero", 43],
  "allows a leading zero in the grand total": [solver({ grandTotal: any }), "leading-zero", 38],
  "ignores the grand total": [
    solver({
      splitTotals: uncheckedSplits,
      choose: (rows, targets) => {
        const columns = targets.map((target) => target.slice(0, -1));
        const chosen = search(rows, columns, remembering(new Set()));
        return chosen.with(-1, targets[columns.indexOf(chosen.at(-1))]);
      },
    }),
    "leading-zero",
    44,
  ],
  "takes a lone 0 for a leading zero": [
    solver({ quantity: (piece) => piece[0] !== "0" && piece.length <= 3 }),
    "crash",
    20,
  ],
  "allows four digits in a quantity": [solver({ quantity: isPlain }), "quantity-too-large", 44],
  "allows a quantity of 1000": [
    solver({ quantity: (piece) => isPlain(piece) && Number(piece) <= 1000 }),
    "quantity-too-large",
    46,
  ],
  "stops one short of 999": [
    solver({ quantity: (piece) => isPlain(piece) && Number(piece) < 999 }),
    "crash",
    28,
  ],
  "allows a column's sum three digits": [solver({ columnSum: atMost(3) }), "crash", 38],
  "allows the grand total four digits": [solver({ grandTotal: atMost(4) }), "crash", 106],
  "reads a line's digits as one double": [
    solver({
      cut: (line) => [
        line.match(/\D+/)[0],
        line.match(/\d+/)[0].replace(/[1-9].*/, (it) => BigInt(Number(it))),
      ],
    }),
    "crash",
    58,
  ],
  "reads lines into 28 bytes": [
    solver({
      cut: (line) =>
        line
          .slice(0, 27)
          .match(/^(\D+)(\d+)$/)
          .slice(1),
    }),
    "crash",
    69,
  ],
  "ends the table at any T": [solver({ endsTable: (line) => line[0] === "T" }), "crash", 20],
  "ends the table at TP inside a name": [solver({ endsTable: (it) => /TP/.test(it) }), "crash", 22],
  "ends the table at tp": [solver({ endsTable: (line) => /^tp/i.test(line) }), "crash", 21],
  "takes the name Totals for a header": [
    solver({ sellersOf: (sellers) => sellers.filter(([name]) => !name.includes("Totals")) }),
    "crash",
    25,
  ],
  "keeps sellers in a map by name": [
    solver({ sellersOf: (sellers) => [...new Map(sellers)] }),
    "crash",
    24,
  ],
  "takes only the first letter of a name to be a capital": [
    solver({ cut: (line) => line.match(/^(TP|.[a-z]*)(\d+)$/).slice(1) }),
    "crash",
    21,
  ],
  "has room for nine letters": [
    solver({ sellersOf: (sellers) => sellers.map(([name, digits]) => [name.slice(0, 9), digits]) }),
    "wrong-name",
    29,
  ],
  "remembers the states of an earlier report": [
    (input) => {
      const visit = remembering(new Set());
      return solver({ choose: (rows, targets) => search(rows, targets, visit) })(input);
    },
    "crash",
    46,
  ],
  "prints a blank line between reports": [solver({ between: "\n" }), "blank-lines", 38],
  "tries every combination of splits": [
    solver({
      choose: (rows, targets) =>
        rows.reduce((count, row) => count * row.length, 1) > 500000
          ? timeOut()
          : search(rows, targets),
    }),
    "timeout",
    94,
  ],
};
