const readline = require('readline');

const lines = [];
let at = 0;
let counts = [];
let diets = [];

function load() {
  const n = parseInt(lines[at++]);
  counts = [];
  for (let i = 0; i < n; i++) {
    const [first, ...rest] = lines[at++].split(/\s+/).map(Number);
    counts.push(first);
    diets.push(rest);
  }
}

function play() {
  for (let i = 1; i < counts.length; i++) {
    for (let j = 0; j < i; j++) {
      if (diets[i][j] > 0) {
        counts[i] = Math.min(counts[i], Math.floor(counts[j] / diets[i][j]));
      }
    }
    for (let j = 0; j < i; j++) {
      counts[j] -= counts[i] * diets[i][j];
    }
  }
}

const rl = readline.createInterface({ input: process.stdin });
rl.on('line', (line) => {
  if (line.trim()) lines.push(line.trim());
});
rl.on('close', () => {
  const k = parseInt(lines[at++]);
  for (let x = 1; x <= k; x++) {
    load();
    play();
    console.log('Data Set ' + x + ':\n' + counts.join('\n') + '\n');
  }
});
