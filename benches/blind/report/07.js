const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(Boolean);

const expand = (str, n) => {
  let partial = [{ nums: [], rest: str }];
  for (let k = 0; k < n; k++) {
    partial = partial.flatMap(({ nums, rest }) =>
      [1, 2, 3]
        .filter((len) => len < rest.length && (len === 1 || rest[0] !== '0'))
        .map((len) => ({ nums: [...nums, +rest.slice(0, len)], rest: rest.slice(len) }))
    );
  }
  return partial
    .filter(({ nums, rest }) => `${nums.reduce((a, b) => a + b)}` === rest)
    .map(({ nums, rest }) => [...nums, +rest]);
};

const output = [];
let reports = +tokens.shift();
while (reports--) {
  const header = tokens.shift();
  const n = header.split('P').length - 1;
  const names = [];
  let layer = [{ sums: new Array(n + 1).fill(0), rows: [] }];
  let line = tokens.shift();
  for (; !/^TP/.test(line); line = tokens.shift()) {
    const cut = line.search(/\d/);
    const rows = expand(line.slice(cut), n);
    const merged = new Map();
    names.push(line.slice(0, cut));
    for (const state of layer) {
      for (const row of rows) {
        const sums = row.map((v, j) => v + state.sums[j]);
        const key = sums.join();
        if (!merged.has(key)) merged.set(key, { sums, rows: [...state.rows, row] });
      }
    }
    layer = [...merged.values()];
  }
  const valid = layer.filter((state) => 'TP' + state.sums.join('') === line);
  const best = valid.pop();
  output.push(header.replace(/\d/g, '$& '));
  best.rows.forEach((row, i) => output.push([names[i], ...row].join(' ')));
  output.push(['TP', ...best.sums].join(' '));
}
console.log(output.join('\n'));
