const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
let ln = 0;

function tally(rows) {
  const bag = new Map();
  for (const row of rows) {
    const key = row.join(',');
    bag.set(key, (bag.get(key) || 0) + 1);
  }
  return bag;
}

function fits(p, bag) {
  const seen = new Map();
  for (const v of p) {
    const key = p.filter((x) => x !== v).map((x) => (x > v ? x - 1 : x)).join(',');
    const times = (seen.get(key) || 0) + 1;
    if (times > (bag.get(key) || 0)) return false;
    seen.set(key, times);
  }
  return true;
}

function restore(n, rows) {
  const bag = tally(rows);
  const a = rows[0][n - 2];
  const b = rows[1][n - 2];
  for (const last of new Set([a, a + 1, b, b + 1])) {
    for (const key of bag.keys()) {
      const p = key.split(',').map(Number).map((x) => (x >= last ? x + 1 : x));
      p.push(last);
      if (fits(p, bag)) return p;
    }
  }
  return [];
}

const cases = parseInt(lines[ln++]);
for (let c = 0; c < cases; c++) {
  const n = parseInt(lines[ln++]);
  const rows = [];
  for (let i = 0; i < n; i++) {
    rows.push(lines[ln++].trim().split(' '));
  }
  console.log(restore(n, rows).join(' '));
}
