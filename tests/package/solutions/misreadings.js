// A model-written solution for each misreading that a problem lists, and for the commonest
// conditions, under the id of its diagnosis.

import { solve } from "workings";
import { numbersIn } from "./contest.js";
import * as ecosystem from "./ecosystem.js";
import * as permutation from "./permutation.js";
import * as report from "./report.js";

/** An Ecosystem solution in which `turn` feeds one species, and returns its survivors. */
const taking =
  (turn, order = (species) => species, needs = (row) => row.slice(1)) =>
  (input) => {
    const next = numbersIn(input);
    const dataSet = (_, index) => {
      const rows = Array.from({ length: next() }, (_, at) => Array.from({ length: at + 1 }, next));
      const alive = rows.map(([population]) => population);
      for (const species of order([...rows.keys()])) {
        const diet = [...needs(rows[species]).entries()].filter(([, need]) => need > 0);
        const limit = ([prey, need]) => Math.floor(alive[prey] / need);
        const take = (count, courses = diet) => {
          for (const [prey, need] of courses) alive[prey] -= count * need;
          return count;
        };
        const members = alive[species];
        const fed = Math.min(members, ...diet.map(limit));
        alive[species] = turn({ members, fed, diet, limit, take, alive, rows });
      }
      return `Data Set ${index + 1}:\n${alive.join("\n")}\n`;
    };
    return Array.from({ length: next() }, dataSet).join("\n");
  };

const tries = (test) => permutation.solver({ tries: test });
const printing = (print) => permutation.solver({ print });
const unchecked = (digits, count, isPiece, isTotal) =>
  report
    .uncheckedSplits(digits, count)
    .filter((split) => split.slice(0, -1).every(isPiece) && isTotal(split.at(-1)));
const reportWith = (choose) => report.solver({ choose });
const loosely = (summary) =>
  permutation.solver({ candidates: permutation.everyCandidate, summary });

export const misreadings = {
  ecosystem: {
    "no-turns": taking(({ members }) => members),
    "starving-eat": ecosystem.wrong["lets the starving eat"][0],
    "prey-taken-early": taking(({ members, diet, limit, take }) =>
      diet.reduce((fed, course) => take(Math.min(fed, limit(course)), [course]), members),
    ),
    "starving-survive": ecosystem.wrong["lets the starving live"][0],
    "all-or-none": taking(({ members, fed, take }) => take(fed < members ? 0 : fed)),
    "stale-prey": ecosystem.wrong["counts prey that is already eaten"][0],
    "counts-too-early": (input) => {
      const fed = [];
      const survivors = (count) => fed.push(count) && count;
      return ecosystem.solver({ survivors, print: () => fed.shift() })(input);
    },
    "wrong-meal": taking(({ fed }) => fed),
    "diet-of-a-species": taking(({ members, diet, limit, take }) =>
      members > 0 && diet.every((course) => limit(course) > 0) ? take(1) * members : 0,
    ),
    "eaten-are-safe": taking(({ fed, diet, take, rows }) =>
      take(diet.some(([prey]) => rows[prey].slice(1).some(Boolean)) ? 0 : fed),
    ),
    "any-prey": taking(({ members, diet, limit, take }) => {
      const eat = (fed, course) => fed + take(Math.min(members - fed, limit(course)), [course]);
      return diet.length > 0 ? diet.reduce(eat, 0) : members;
    }),
    "unneeded-prey": ecosystem.wrong["starves beside extinct prey that it doesn't need"][0],
    "extinct-prey-skipped": taking(({ members, diet, limit, take, alive }) => {
      const left = diet.filter(([prey]) => alive[prey] > 0);
      return take(Math.min(members, ...left.map(limit)), left);
    }),
    "part-of-a-meal": ecosystem.wrong["rounds the quotient"][0],
    "exact-fit": ecosystem.wrong["refuses an exact fit"][0],
    "not-the-scarcest": ecosystem.wrong["goes by the last short prey, not the scarcest"][0],
    "diet-reversed": taking(
      ({ fed, take }) => take(fed),
      undefined,
      (row) => row.slice(1).reverse(),
    ),
    "population-grows": taking(({ members, diet, limit, take }) =>
      take(diet.length > 0 ? Math.min(...diet.map(limit)) : members),
    ),
    "order-of-turns": taking(
      ({ fed, take }) => take(fed),
      (species) => species.reverse(),
    ),
    "rounded-division": ecosystem.solver({
      fedOf: (population, diet, alive) => {
        const limit = (need, prey) => Math.fround(Math.fround(alive[prey]) / Math.fround(need));
        const limits = diet.map((need, prey) => (need ? limit(need, prey) : Infinity));
        return Math.floor(Math.min(population, ...limits));
      },
    }),
    "wrong-number-fed": ecosystem.wrong["sorts the limits as text"][0],
    "wrong-losses": taking(({ fed, take }) => {
      take(Math.max(fed - 1, 0));
      return fed;
    }),
    "large-product": ecosystem.wrong["multiplies in 32 bits"][0],
    "large-population": ecosystem.wrong["keeps populations in 16 bits"][0],
    "output-format": ecosystem.solver({ heading: (number) => `Data set ${number}:` }),
    decimals: ecosystem.solver({ print: (count) => count.toFixed(1) }),
    "extra-lines": ecosystem.solver({ print: (count) => `left [${count}]\n${count}` }),
    prompt: (input) => `How many? ${solve("ecosystem", input)}`,
  },
  permutation: {
    "rows-as-a-set": permutation.wrong["compares the rows as sets"][0],
    "one-row-unchecked": permutation.solver({
      candidates: permutation.everyCandidate,
      summary: () => "",
      tries: ({ p }, n, rows) => {
        const left = rows.map(String);
        return p.slice(0, n - 1).every((value) => {
          const at = left.indexOf(String(permutation.without(p, value)));
          return at >= 0 && left.splice(at, 1);
        });
      },
    }),
    inverse: permutation.wrong["prints the inverse"][0],
    "counts-from-zero": printing((p) => `${p.map((value) => value - 1).join(" ")}\n`),
    backwards: printing((p) => `${p.toReversed().join(" ")}\n`),
    "always-sorted": tries(() => false),
    "end-candidate": permutation.solver({
      candidates: (rows) => [{ p: [...rows[0], rows.length] }],
      summary: () => "",
    }),
    "some-rows-only": loosely((rows) => String(rows.map((row) => row[0]).sort())),
    "repeated-value": printing((p) => `${p.with(0, p[1]).join(" ")}\n`),
    "two-digits": permutation.wrong["reads a digit at a time"][0],
    "several-answers": printing((p, n) => `${p.join(" ")}\n`.repeat(p[0] < n ? 1 : 2)),
    "never-last": permutation.wrong["never puts the value last"][0],
    "never-first": tries(({ at }) => at > 0),
    "never-n": permutation.wrong["never puts back n"][0],
    "never-last-or-n": tries(({ at, value }, n) => at < n - 1 && value < n),
    "only-n": tries(({ value }, n) => value === n),
    "rows-in-order": permutation.wrong["expects the rows in order"][0],
    "output-layout": permutation.wrong["prints a value to a line"][0],
  },
  report: {
    "not-smallest": report.largestReading,
    "leading-zero": report.wrong["allows a leading zero in a quantity"][0],
    "quantity-over-999": report.wrong["allows four digits in a quantity"][0],
    "rows-unchecked": report.solver({ splitRow: unchecked, splitTotals: unchecked }),
    "columns-unchecked": reportWith((rows, [target]) => [
      ...rows.map((it) => it[it.length >> 1]),
      target,
    ]),
    "several-answers": (input) => solve("report", input).repeat(2),
    "zero-refused": report.wrong["takes a lone 0 for a leading zero"][0],
    "first-split-of-totals": report.wrong["keeps only the first split of the TP line"][0],
    "name-starts-t": report.wrong["ends the table at any T"][0],
    "name-small-tp": report.wrong["ends the table at tp"][0],
    "name-half-tp": report.solver({ endsTable: (line) => line[0] === "T" || line[1] === "P" }),
    "long-name": report.wrong["has room for nine letters"][0],
    "name-like-header": report.wrong["takes the name Totals for a header"][0],
    unspaced: (input) => solve("report", input).replaceAll(" Totals", "Totals"),
    "part-missing": (input) => solve("report", input).replaceAll(/^TP .*\n/gm, ""),
  },
};
