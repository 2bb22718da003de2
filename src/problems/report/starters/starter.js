const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => words[position++];

for (let cases = Number(next()); cases > 0; cases--) {
  const products = next().match(/\d+/g).length;
  const lines = []; // One for each seller, and a last one for TP.
  while (lines.at(-1)?.name !== "TP") {
    const [, name, digits] = next().match(/(\D+)(\d+)/);
    lines.push({ name, digits });
  }

  // Your turn: the input is already read. Split each line into quantities and their sum.

  console.log(Array.from({ length: products }, (_, i) => "P" + (i + 1)).join(" "), "Totals");
  for (const { name, digits } of lines) console.log(name, digits);
}
