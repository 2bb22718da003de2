'use strict';

const readline = require('readline');

const rows = [];
const rl = readline.createInterface({ input: process.stdin });

rl.on('line', (line) => {
  if (line.trim() !== '') {
    rows.push(line.trim().split(/\s+/).map(Number));
  }
});

const meals = (stock, need) => {
  return Math.round(stock / need);
};

const step = (state, [size, ...needs]) => {
  const caps = needs.map((need, j) => meals(state[j], need));
  const fed = Math.min(size, ...caps);
  const rest = state.map((stock, j) => stock - fed * needs[j]);
  return [...rest, fed];
};

rl.on('close', () => {
  const [sets] = rows[0];
  const out = [];
  let at = 1;
  for (let x = 1; x <= sets; x += 1) {
    const [n] = rows[at];
    const result = rows.slice(at + 1, at + 1 + n).reduce(step, []);
    at += n + 1;
    out.push(`Data Set ${x}:`, ...result, '');
  }
  process.stdout.write(out.join('\n') + '\n');
});
