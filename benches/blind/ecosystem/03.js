const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let cursor = 0;

function next() {
  return Number(data[cursor++]);
}

function takeTurn(herds, size, diet) {
  let fed = size;
  diet.forEach((amount, k) => {
    if (amount !== 0) {
      fed = Math.min(fed, Math.round(herds[k] / amount));
    }
  });
  diet.forEach((amount, k) => {
    herds[k] -= amount * fed;
  });
  herds.push(fed);
}

const sets = next();
const blocks = [];
for (let s = 1; s <= sets; s++) {
  const n = next();
  const herds = [];
  for (let i = 0; i < n; i++) {
    const size = next();
    const diet = [];
    while (diet.length < i) {
      diet.push(next());
    }
    takeTurn(herds, size, diet);
  }
  blocks.push(`Data Set ${s}:\n${herds.join('\n')}`);
}
console.log(blocks.join('\n\n'));
