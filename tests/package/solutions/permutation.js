// Solutions to Permutation, as a contestant might write them: put a value back into a row, then
// see whether the candidate gives all the rows.

import { numbersIn, timeOut } from "./contest.js";

const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
export const without = (p, value) => p.filter((it) => it !== value).map((it) => it - (it > value));
const putBack = (row, value, at) => row.map((it) => it + (it >= value)).toSpliced(at, 0, value);

/** The candidates that the first row leads to, less those that a column's sum rules out. */
function* likelyCandidates(rows) {
  const [n, row] = [rows.length, rows[0]];
  const sums = row.map((_, column) => rows.reduce((sum, it) => sum + it[column], 0));
  for (let at = 0; at < n; at++) {
    for (let value = 1; value <= n; value++) {
      const get = (index) => {
        const old = row[index - (index > at)];
        return index === at ? value : old + (old >= value);
      };
      const excess = (index) =>
        (n - index - 2) * get(index) + 1 + (index + 1) * get(index + 1) - sums[index];
      const smallerBefore = (index) => {
        let count = 0;
        for (let before = 0; before < index; before++) count += get(before) < get(index);
        return count;
      };
      const isNear = (_, index) => Math.abs(excess(index)) <= index + 1;
      const fits = (_, index) => excess(index) === smallerBefore(index + 1) - smallerBefore(index);
      if (isNear(0, Math.max(at - 1, 0)) && sums.every(isNear) && sums.every(fits)) {
        yield { p: putBack(row, value, at), value, at };
      }
    }
  }
}

/** Every candidate that the first row leads to. Slow, so only for mistakes that show early. */
export function* everyCandidate([row], n = row.length + 1) {
  for (const value of upTo(n)) for (let at = 0; at < n; at++) yield { p: putBack(row, value, at) };
}

const packed = (row) => String.fromCharCode(...row);
const asMultiset = (rows, key = packed) => rows.map(key).sort().join("|");

/** A right solution, but for the parts passed in. */
export function solver({
  read = numbersIn,
  candidates = likelyCandidates,
  tries = () => true,
  summary = asMultiset,
  print = (p) => `${p.join(" ")}\n`,
} = {}) {
  return (input) => {
    const next = read(input);
    const solveCase = () => {
      const n = next();
      const rows = Array.from({ length: n }, () => Array.from({ length: n - 1 }, next));
      const wanted = summary(rows);
      const gives = (p) => summary(upTo(n).map((value) => without(p, value))) === wanted;
      for (const candidate of candidates(rows)) {
        if (tries(candidate, n, rows) && gives(candidate.p)) return print(candidate.p, n);
      }
      return print(upTo(n), n);
    };
    return Array.from({ length: next() }, solveCase).join("");
  };
}

const byKey = (key) => ({
  candidates: everyCandidate,
  summary: (rows) => asMultiset(rows, key),
});

/** A fault that shows only for some `n`. */
const wrongAt = (isAffected) =>
  solver({ candidates: (rows) => (isAffected(rows.length) ? [] : likelyCandidates(rows)) });

export const right = {
  "takes the first candidate that fits": solver(),
  "prints the larger of two that tie": solver({
    candidates: (rows) =>
      rows.length > 4
        ? likelyCandidates(rows)
        : [...everyCandidate(rows)].sort((a, b) => b.p.join("") - a.p.join("")),
    print: (p) => `${p.join(" ")} \n`,
  }),
};

/** For each mistake: the solution, why it fails, and the most characters left after shrinking. */
export const wrong = {
  "compares the rows as sets": [
    solver({
      candidates: everyCandidate,
      summary: (rows) => asMultiset([...new Set(rows.map(String))], String),
    }),
    "wrong-rows",
    16,
  ],
  "expects the rows in order": [solver({ summary: String }), "wrong-rows", 16],
  "never puts the value last": [solver({ tries: ({ at }, n) => at < n - 1 }), "wrong-rows", 28],
  "never puts back n": [solver({ tries: ({ value }, n) => value < n }), "wrong-rows", 28],
  "takes the first row to lack 1": [
    solver({ tries: ({ value }) => value === 1 }),
    "wrong-rows",
    28,
  ],
  "compares only the first two columns": [
    solver(byKey((row) => row.slice(0, 2))),
    "wrong-rows",
    44,
  ],
  "hashes a row by a weighted sum": [
    solver(byKey((row) => row.reduce((sum, value, at) => sum + value * at, 0))),
    "wrong-rows",
    28,
  ],
  "hashes a row in a double, which loses its end": [
    solver(byKey((row) => row.reduce((hash, value) => hash * 301 + value, 0))),
    "wrong-rows",
    185,
  ],
  "hashes a row in 32 bits with base 16, which loses its start": [
    solver(byKey((row) => row.reduce((hash, value) => (hash << 4) + value, 0))),
    "wrong-rows",
    236,
  ],
  "is wrong for odd n from 5": [wrongAt((n) => n >= 5 && n % 2 === 1), "wrong-rows", 44],
  "is wrong at 7 alone": [wrongAt((n) => n === 7), "wrong-rows", 88],
  "is wrong at 37 alone": [wrongAt((n) => n === 37), "wrong-rows", 3668],
  "is wrong at multiples of 64": [wrongAt((n) => n % 64 === 0), "wrong-rows", 11525],
  "never puts the value first when n is over 50": [
    solver({ tries: ({ at }, n) => n <= 50 || at > 0 }),
    "wrong-rows",
    7196,
  ],
  "needs two different rows when n is over 6": [
    solver({
      tries: (_, n, rows) => n <= 6 || rows.find((it) => `${it}` !== `${rows[0]}`).length > 0,
    }),
    "crash",
    88,
  ],
  "reads a digit at a time": [
    solver({ read: (input) => numbersIn(input.replace(/^.* .*$/gm, (row) => [...row].join(" "))) }),
    "wrong-rows",
    236,
  ],
  "keeps values in a signed byte": [
    solver({ print: (p) => `${Int8Array.from(p).join(" ")}\n` }),
    "not-a-permutation",
    51206,
  ],
  "has room for 299 values": [
    solver({ print: (p) => `${p.slice(0, 299).join(" ")}\n` }),
    "missing-output",
    326406,
  ],
  "prints what a longer case left in the array": [
    (input) => {
      const kept = [];
      return solver({ print: (p) => `${Object.assign(kept, p).join(" ")}\n` })(input);
    },
    "extra-output",
    42,
  ],
  "skips candidates that an earlier case tried": [
    (input) => {
      const answered = new Set();
      const print = (p) => answered.add(`${p}`) && `${p.join(" ")}\n`;
      return solver({ tries: ({ p }, n) => n < 6 || !answered.has(`${p}`), print })(input);
    },
    "wrong-rows",
    126,
  ],
  "has room for nine cases": [
    (input) => solver()(input).split("\n").slice(0, 9).join("\n"),
    "missing-output",
    143,
  ],
  "prints the inverse": [
    solver({
      print: (p, n) =>
        `${upTo(n)
          .map((value) => p.indexOf(value) + 1)
          .join(" ")}\n`,
    }),
    "wrong-rows",
    28,
  ],
  "prints a value to a line": [solver({ print: (p) => `${p.join("\n")}\n` }), "line-breaks", 16],
  "tries every permutation": [wrongAt((n) => n > 11 && timeOut()), "timeout", 293],
};
