const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let pos = 0;
const out = [];
const sets = data[pos++];
for (let s = 1; s <= sets; s++) {
  const n = data[pos++];
  const herd = [];
  for (let i = 0; i < n; i++) {
    const size = data[pos++];
    const needs = data.slice(pos, pos + i);
    pos += i;
    const limits = needs.map((need, j) => (need === 0 ? Infinity : Math.floor(herd[j] / need)));
    const survivors = Math.min(size, ...limits);
    needs.forEach((need, j) => {
      herd[j] -= need * survivors;
    });
    herd.push(survivors);
  }
  out.push(`Data Set ${s}:\n` + herd.join("\n"));
}
console.log(out.join("\n\n"));
