const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => Number(words[position++]);

for (let cases = next(); cases > 0; cases--) {
  const n = next();
  const rows = Array.from({ length: n }, () => Array.from({ length: n - 1 }, next));

  // Your turn: the input is already read. Find the permutation that gives these rows.
  const p = Array.from({ length: n }, (_, i) => i + 1);

  console.log(p.join(" "));
}
