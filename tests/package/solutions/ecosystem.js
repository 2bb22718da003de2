// Solutions to Ecosystem, as a contestant might write them.

import { numbersIn, timeOut } from "./contest.js";

function fedByDivision(population, diet, alive) {
  const limits = diet.map((need, prey) => (need > 0 ? Math.floor(alive[prey] / need) : Infinity));
  return Math.min(population, ...limits);
}

/** A right solution, but for the parts passed in. */
export function solver({
  read = numbersIn,
  fedOf = fedByDivision,
  eaters = (fed) => fed,
  survivors = (fed) => fed,
  storage = (n) => new Array(n),
  heading = (number) => `Data Set ${number}:`,
  print = String,
  join = (blocks) => blocks.join("\n"),
} = {}) {
  return (input) => {
    const next = read(input);
    const blocks = [];
    for (let number = 1, cases = next(); number <= cases; number++) {
      const n = next();
      const [alive, starts] = [storage(n), []];
      for (let species = 0; species < n; species++) {
        starts.push(next());
        const diet = Array.from({ length: species }, next);
        const fed = fedOf(starts[species], diet, alive, starts);
        diet.forEach((need, prey) => {
          alive[prey] = Math.max(0, alive[prey] - need * eaters(fed, starts[species]));
        });
        alive[species] = survivors(fed, starts[species]);
      }
      const lines = starts.map((_, species) => print(alive[species] ?? 0));
      blocks.push(`${[heading(number), ...lines].join("\n")}\n`);
    }
    return join(blocks);
  };
}

/** Takes the least of the population and what `limit` makes of each prey that is needed. */
const limitedBy = (limit) => ({
  fedOf: (population, diet, alive) =>
    Math.min(
      population,
      ...diet.map((need, prey) => (need ? limit(alive[prey], need, population) : Infinity)),
    ),
});

function fedBySearch(fits) {
  return (population, diet, alive) => {
    let [low, high] = [0, population];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (diet.every((need, prey) => fits(middle, need, alive[prey]))) low = middle;
      else high = middle - 1;
    }
    return low;
  };
}

/** Runs `make()` afresh for each input, as a new process would. */
const freshly = (make) => (input) => solver(make())(input);

export const right = {
  "divides by each need": solver(),
  "searches for the count that eats": solver({
    fedOf: fedBySearch((count, need, stock) => count * need <= stock),
  }),
  "prints a blank line after every case, in CRLF": solver({
    join: (blocks) => `${blocks.join("\n")}\n`.replaceAll("\n", "\r\n"),
  }),
};

/** For each mistake: the solution, why it fails, and the most characters left after shrinking. */
export const wrong = {
  "divides by a need of 0": [
    solver({
      fedOf: (population, diet, alive) =>
        Math.min(population, ...diet.map((it, prey) => Number(BigInt(alive[prey]) / BigInt(it)))),
    }),
    "crash",
    10,
  ],
  "starves beside extinct prey that it doesn't need": [
    solver({
      fedOf: (population, diet, alive) =>
        diet.some((_, prey) => alive[prey] === 0) ? 0 : fedByDivision(population, diet, alive),
    }),
    "wrong-population",
    10,
  ],
  "lets the starving eat": [solver({ eaters: (_, all) => all }), "wrong-population", 10],
  "lets the starving live": [solver({ survivors: (_, all) => all }), "wrong-population", 10],
  "counts prey that is already eaten": [
    solver({ fedOf: (population, diet, _, starts) => fedByDivision(population, diet, starts) }),
    "wrong-population",
    16,
  ],
  "rounds the quotient": [
    solver(limitedBy((stock, need) => Math.round(stock / need))),
    "wrong-population",
    10,
  ],
  "refuses an exact fit": [
    solver({ fedOf: fedBySearch((count, need, stock) => need === 0 || count * need < stock) }),
    "wrong-population",
    10,
  ],
  "goes by the last short prey, not the scarcest": [
    solver({
      fedOf: (population, diet, alive) => {
        const prey = diet.findLastIndex((need, at) => need * population > alive[at]);
        return prey < 0 ? population : Math.floor(alive[prey] / diet[prey]);
      },
    }),
    "wrong-population",
    16,
  ],
  "sorts the limits as text": [
    solver({
      fedOf: (population, diet, alive) => {
        const limits = diet.map((need, prey) => (need ? Math.floor(alive[prey] / need) : Infinity));
        return Math.min(population, limits.sort()[0] ?? Infinity);
      },
    }),
    "wrong-population",
    17,
  ],
  "multiplies in 32 bits": [
    solver(
      limitedBy((stock, need, all) => (Math.imul(all, need) <= stock ? all : (stock / need) | 0)),
    ),
    "wrong-population",
    19,
  ],
  "multiplies in 32 unsigned bits": [
    solver(
      limitedBy((stock, need, all) =>
        Math.imul(all, need) >>> 0 <= stock ? all : (stock / need) | 0,
      ),
    ),
    "wrong-population",
    34,
  ],
  "adds up a diet in 32 bits to see if it is empty": [
    solver({
      fedOf: (population, diet, alive) =>
        diet.reduce((sum, need) => (sum + need) | 0, 0) > 0
          ? fedByDivision(population, diet, alive)
          : population,
    }),
    "wrong-population",
    66,
  ],
  "divides in single precision": [
    solver(limitedBy((stock, need) => Math.floor(Math.fround(Math.fround(stock) / need)))),
    "wrong-population",
    26,
  ],
  "multiplies by the need's reciprocal": [
    solver(limitedBy((stock, need) => Math.floor(stock * (1 / need)))),
    "wrong-population",
    26,
  ],
  "adds an epsilon before rounding down": [
    solver(limitedBy((stock, need) => Math.floor(stock / need + 1e-6))),
    "wrong-population",
    26,
  ],
  "adds a billionth before rounding down": [
    solver(limitedBy((stock, need) => Math.floor(stock / need + 1e-9))),
    "wrong-population",
    28,
  ],
  "starts its minimum at 999999999, for a species that eats": [
    solver(limitedBy((stock, need) => Math.min(999999999, Math.floor(stock / need)))),
    "wrong-population",
    28,
  ],
  "takes 999999999 for infinity": [
    solver({
      fedOf: (population, ...rest) => fedByDivision(Math.min(population, 999999999), ...rest),
    }),
    "wrong-population",
    15,
  ],
  "keeps populations in 16 bits": [
    solver({ storage: (n) => new Uint16Array(n) }),
    "wrong-population",
    10,
  ],
  "has room for 99 species": [
    solver({ storage: () => new Int32Array(99) }),
    "wrong-population",
    10106,
  ],
  "has room for 20 prey": [
    solver({
      fedOf: (population, diet, alive) => {
        if (diet.filter(Boolean).length > 20) throw new RangeError("index out of range");
        return fedByDivision(population, diet, alive);
      },
    }),
    "crash",
    511,
  ],
  "keeps the set of prey in 32 bits": [
    solver({
      fedOf: (population, diet, alive) => fedByDivision(population, diet.slice(0, 32), alive),
    }),
    "wrong-population",
    1195,
  ],
  "reads lines into 256 bytes": [
    solver({
      read: (input) => {
        if (/.{256}/.test(input)) throw new RangeError("buffer overflow");
        return numbersIn(input);
      },
    }),
    "crash",
    2154,
  ],
  "adds to the populations of the case before": [
    freshly(() => {
      const kept = new Array(100).fill(0);
      return {
        storage: () => kept,
        fedOf: (population, diet, alive) =>
          fedByDivision(population + kept[diet.length], diet, alive),
      };
    }),
    "wrong-population",
    10,
  ],
  "sizes its array by the first case": [
    freshly(() => {
      let kept;
      return { storage: (n) => (kept ??= new Int32Array(n)) };
    }),
    "wrong-population",
    14,
  ],
  "numbers every case 1": [solver({ heading: () => "Data Set 1:" }), "wrong-heading", 10],
  "numbers a case with one character": [
    solver({ heading: (number) => `Data Set ${String.fromCharCode(48 + number)}:` }),
    "wrong-heading",
    43,
  ],
  "has room for 10 cases": [
    solver({ join: (blocks) => blocks.slice(0, 10).join("\n") }),
    "missing-output",
    47,
  ],
  "prints nine significant digits": [
    solver({ print: (count) => (count < 1e9 ? String(count) : count.toExponential()) }),
    "not-a-number",
    15,
  ],
  "has room for 30 cases": [
    solver({ join: (blocks) => blocks.slice(0, 30).join("\n") }),
    "missing-output",
    127,
  ],
  "prints a million as 1e+6": [
    solver({ print: (count) => (count < 1e6 ? String(count) : count.toExponential()) }),
    "not-a-number",
    12,
  ],
  "leaves out the blank line": [solver({ join: (blocks) => blocks.join("") }), "blank-lines", 10],
  "starts with a blank line": [
    solver({ join: (blocks) => `\n${blocks.join("\n")}` }),
    "blank-lines",
    6,
  ],
  "feeds one member at a time": [
    solver({ eaters: (fed) => (fed > 1e8 ? timeOut() : fed) }),
    "timeout",
    18,
  ],
};
