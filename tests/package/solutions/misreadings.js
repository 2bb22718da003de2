// A model-written solution for each misreading that a problem lists, under that misreading's id.

import { solve } from "workings";
import { numbersIn } from "./contest.js";
import * as ecosystem from "./ecosystem.js";
import * as permutation from "./permutation.js";
import * as report from "./report.js";

/** An Ecosystem solution in which `turn` feeds one species, and returns its survivors. */
const taking =
  (turn, order = (species) => species) =>
  (input) => {
    const next = numbersIn(input);
    const dataSet = (_, index) => {
      const rows = Array.from({ length: next() }, (_, at) => Array.from({ length: at + 1 }, next));
      const alive = rows.map(([population]) => population);
      for (const species of order([...rows.keys()])) {
        const diet = [...rows[species].slice(1).entries()].filter(([, need]) => need > 0);
        const limit = ([prey, need]) => Math.floor(alive[prey] / need);
        const take = (count, courses = diet) => {
          for (const [prey, need] of courses) alive[prey] -= count * need;
          return count;
        };
        const members = alive[species];
        const fed = Math.min(members, ...diet.map(limit));
        alive[species] = turn({ members, fed, diet, limit, take, alive });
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

export const misreadings = {
  ecosystem: {
    "starving-eat": ecosystem.wrong["lets the starving eat"][0],
    "prey-taken-early": taking(({ members, diet, limit, take }) =>
      diet.reduce((fed, course) => take(Math.min(fed, limit(course)), [course]), members),
    ),
    "starving-survive": ecosystem.wrong["lets the starving live"][0],
    "all-or-none": taking(({ members, fed, take }) => take(fed < members ? 0 : fed)),
    "stale-prey": ecosystem.wrong["counts prey that is already eaten"][0],
    "wrong-meal": taking(({ fed }) => fed),
    "unneeded-prey": ecosystem.wrong["starves beside extinct prey that it doesn't need"][0],
    "extinct-prey-skipped": taking(({ members, diet, limit, take, alive }) => {
      const left = diet.filter(([prey]) => alive[prey] > 0);
      return take(Math.min(members, ...left.map(limit)), left);
    }),
    "part-of-a-meal": ecosystem.wrong["rounds the quotient"][0],
    "exact-fit": ecosystem.wrong["refuses an exact fit"][0],
    "not-the-scarcest": ecosystem.wrong["goes by the last short prey, not the scarcest"][0],
    "population-grows": taking(({ members, diet, limit, take }) =>
      take(diet.length > 0 ? Math.min(...diet.map(limit)) : members),
    ),
    "order-of-turns": taking(
      ({ fed, take }) => take(fed),
      (species) => species.reverse(),
    ),
    "output-format": ecosystem.solver({ heading: (number) => `Data set ${number}:` }),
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
    "several-answers": printing((p, n) => `${p.join(" ")}\n`.repeat(p[0] < n ? 1 : 2)),
    "never-last": permutation.wrong["never puts the value last"][0],
    "never-first": tries(({ at }) => at > 0),
    "never-n": permutation.wrong["never puts back n"][0],
    "never-last-or-n": tries(({ at, value }, n) => at < n - 1 && value < n),
    "only-n": tries(({ value }, n) => value === n),
    "rows-in-order": permutation.wrong["expects the rows in order"][0],
    "output-format": permutation.wrong["prints a value to a line"][0],
  },
  report: {
    "not-smallest": report.largestReading,
    "leading-zero": report.wrong["allows a leading zero in a quantity"][0],
    "quantity-over-999": report.wrong["allows four digits in a quantity"][0],
    "rows-unchecked": report.solver({ splitRow: unchecked, splitTotals: unchecked }),
    "columns-unchecked": reportWith((rows, [target]) => [...rows.map((it) => it.at(-1)), target]),
    "several-readings": (input) => solve("report", input).repeat(2),
    "zero-refused": report.wrong["takes a lone 0 for a leading zero"][0],
    "one-split-of-totals": report.wrong["keeps only the first split of the TP line"][0],
    "name-like-totals": report.wrong["ends the table at any T"][0],
    "name-like-header": report.wrong["takes the name Totals for a header"][0],
    "output-format": (input) => solve("report", input).replaceAll(" Totals", "Totals"),
  },
};
