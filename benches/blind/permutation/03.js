const input = require('fs').readFileSync(0, 'utf8').split(/\s+/).map(Number);
let ptr = 0;

const without = (p, v) => p.filter((x) => x !== v).map((x) => (x > v ? x - 1 : x));

function fits(p, tally) {
  const left = tally;
  for (const v of p) {
    const key = without(p, v).join();
    if (!left.get(key)) return false;
    left.set(key, left.get(key) - 1);
  }
  return true;
}

function solve(n, rows) {
  const tally = new Map();
  for (const row of rows) {
    const key = row.join();
    tally.set(key, (tally.get(key) || 0) + 1);
  }
  const a = rows[0].indexOf(n - 1);
  const b = rows[1].indexOf(n - 1);
  for (const key of [...tally.keys()]) {
    const row = key.split(',').map(Number);
    for (const at of new Set([a, a + 1, b, b + 1])) {
      const p = [...row.slice(0, at), n, ...row.slice(at)];
      if (fits(p, tally)) return p;
    }
  }
  return [];
}

for (let t = input[ptr++]; t > 0; t--) {
  const n = input[ptr++];
  const rows = [];
  for (let i = 0; i < n; i++) {
    rows.push(input.slice(ptr, ptr + n - 1));
    ptr += n - 1;
  }
  console.log(solve(n, rows).join(' '));
}
