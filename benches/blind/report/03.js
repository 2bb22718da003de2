const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

function readings(digits, n) {
  const out = [];
  (function walk(pos, nums, sum) {
    if (nums.length === n) {
      if (digits.slice(pos) === String(sum)) out.push([...nums, sum]);
      return;
    }
    for (let w = 1; w <= 3 && pos + w < digits.length; w++) {
      if (w > 1 && digits[pos] === '0') break;
      const v = Number(digits.substr(pos, w));
      walk(pos + w, [...nums, v], sum + v);
    }
  })(0, [], 0);
  return out;
}

function choose(sellers, i, sums, target, tried) {
  if (i === sellers.length) return sums.join('') === target ? [sums] : null;
  const key = i + ':' + sums;
  if (tried.has(key)) return null;
  tried.add(key);
  for (const row of sellers[i].rows) {
    const rest = choose(sellers, i + 1, sums.map((s, j) => s + row[j]), target, tried);
    if (rest) return [row, ...rest];
  }
  return null;
}

let w = 1;
for (let r = 0; r < Number(words[0]); r++) {
  const heads = words[w++].match(/P\d/g);
  const n = heads.length;
  const sellers = [];
  while (!words[w].startsWith('T')) {
    const [, name, digits] = words[w++].match(/^(\D+)(\d+)$/);
    sellers.push({ name, rows: readings(digits, n) });
  }
  const rows = choose(sellers, 0, Array(n + 1).fill(0), words[w++].slice(2), new Set());
  console.log(heads.join(' ') + ' Totals');
  rows.forEach((row, i) => {
    console.log((i < sellers.length ? sellers[i].name : 'TP') + ' ' + row.join(' '));
  });
}
