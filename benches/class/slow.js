// Solves Permutation by the method of slow.c.
import { readFileSync } from "node:fs";

const lines = readFileSync(0, "utf8").split("\n");

for (let cases = Number(lines.shift()); cases > 0; cases--) {
  const n = Number(lines.shift());
  const rows = lines.splice(0, n).sort();
  const first = rows[0].split(" ").map(Number);
  for (let choice = 0; ; choice++) {
    const value = Math.floor(choice / n) + 1;
    const p = first.map((x) => (x < value ? x : x + 1)).toSpliced(choice % n, 0, value);
    const made = p.map((gone) => p.filter((x) => x !== gone).map((x) => (x < gone ? x : x - 1)));
    const sorted = made.map((row) => row.join(" ")).sort();
    if (sorted.join() === rows.join()) {
      console.log(p.join(" "));
      break;
    }
  }
}
