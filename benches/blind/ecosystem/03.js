const data = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(Boolean);
let cursor = 0;

function next() {
  return Number(data[cursor++]);
}

function runSet() {
  const n = next();
  const counts = [];
  for (let i = 0; i < n; i++) {
    let survivors = next();
    const diet = [];
    for (let j = 0; j < i; j++) {
      diet.push(next());
    }
    for (let j = 0; j < i; j++) {
      if (diet[j] > 0) {
        const portions = Math.floor(counts[j] / diet[j]);
        if (portions < survivors) {
          survivors = portions;
        }
        counts[j] -= survivors * diet[j];
      }
    }
    counts.push(survivors);
  }
  return counts;
}

const total = next();
const blocks = [];
for (let s = 1; s <= total; s++) {
  const counts = runSet();
  blocks.push(`Data Set ${s}:\n` + counts.join('\n'));
}
console.log(blocks.join('\n\n'));
