const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
let at = 0;

function deletion(p, v) {
  return p.filter((x) => x !== v).map((x) => (x > v ? x - 1 : x)).join(" ");
}

function find(n, rows) {
  const known = new Set(rows);
  const wanted = [...rows].sort().join("|");
  const base = rows[0].split(" ").map(Number);
  for (let v = n; v >= 1; v--) {
    for (let place = 0; place <= base.length; place++) {
      const p = base.map((x) => (x < v ? x : x + 1));
      p.splice(place, 0, v);
      if (!p.every((x) => known.has(deletion(p, x)))) continue;
      const made = p.map((x) => deletion(p, x));
      if (made.sort().join("|") === wanted) return p;
    }
  }
  return base;
}

const cases = Number(lines[at++]);
for (let c = 0; c < cases; c++) {
  const n = Number(lines[at++]);
  const rows = lines.slice(at, at + n).map((line) => line.trim());
  at += n;
  console.log(find(n, rows).join(" "));
}
