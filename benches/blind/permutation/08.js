'use strict';

const text = require('fs').readFileSync(0, 'utf8').trim().split('\n');

function isAnswer(perm, bag) {
  const spent = {};
  return perm.every((gone) => {
    let id = '';
    for (const x of perm) {
      if (x !== gone) id += (x > gone ? x - 1 : x) + ' ';
    }
    spent[id] = (spent[id] || 0) + 1;
    return spent[id] <= (bag[id] || 0);
  });
}

function restore(table) {
  const bag = {};
  const distinct = [];
  table.forEach((row) => {
    const id = row.join(' ') + ' ';
    if (!bag[id]) distinct.push(row);
    bag[id] = (bag[id] || 0) + 1;
  });
  const endings = new Set();
  for (let i = 0; i < 2; i++) {
    const tail = table[0].at(-1);
    endings.add(tail).add(tail + 1);
  }
  for (const last of endings) {
    for (const row of distinct) {
      const perm = row.map((x) => (x < last ? x : x + 1)).concat(last);
      if (isAnswer(perm, bag)) return perm.join(' ');
    }
  }
  return '';
}

let line = 1;
for (let c = 0; c < +text[0]; c++) {
  const n = +text[line++];
  const table = text.slice(line, line + n).map((s) => s.trim().split(/\s+/).map(Number));
  line += n;
  console.log(restore(table));
}
