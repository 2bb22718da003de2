/** @type {import("../language.js").Starters} */
export const starters = {
  ecosystem: String.raw`const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => BigInt(words[position++]);

const cases = Number(next());
for (let number = 1; number <= cases; number++) {
  const n = Number(next());
  const population = [];
  const diet = []; // One member of species i must eat diet[i][j] members of species j.
  for (let i = 0; i < n; i++) {
    population.push(next());
    diet.push(Array.from({ length: i }, next));
  }

  // Your turn: let each species eat, and update the populations.

  if (number > 1) console.log();
  console.log("Data Set " + number + ":");
  console.log(population.join("\n"));
}
`,
  permutation: String.raw`const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => Number(words[position++]);

for (let cases = next(); cases > 0; cases--) {
  const n = next();
  const rows = Array.from({ length: n }, () => Array.from({ length: n - 1 }, next));

  // Your turn: find the permutation that gives these rows.
  const p = Array.from({ length: n }, (_, i) => i + 1);

  console.log(p.join(" "));
}
`,
  report: String.raw`const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => words[position++];

for (let cases = Number(next()); cases > 0; cases--) {
  const products = next().match(/\d+/g).length;
  const lines = []; // One for each seller, and a last one for TP.
  while (lines.at(-1)?.name !== "TP") {
    const [, name, digits] = next().match(/(\D+)(\d+)/);
    lines.push({ name, digits });
  }

  // Your turn: split each line's digits into its quantities and their sum.

  console.log(Array.from({ length: products }, (_, i) => "P" + (i + 1)).join(" "), "Totals");
  for (const { name, digits } of lines) console.log(name, digits);
}
`,
};
