const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

function splits(digits, n) {
  const found = [];
  const walk = (from, nums) => {
    if (nums.length === n) {
      const total = nums.reduce((a, b) => a + b, 0);
      if (digits.slice(from) === String(total)) found.push([...nums, total]);
      return;
    }
    for (let to = from + 1; to <= from + 3 && to < digits.length; to++) {
      const part = digits.slice(from, to);
      if (String(Number(part)) === part) walk(to, [...nums, Number(part)]);
    }
  };
  walk(0, []);
  return found;
}

function solve(n, sellers, footer) {
  const firstSums = [1, 2, 3, 4].map((len) => Number(footer.slice(0, len)));
  let states = [{ sums: Array(n + 1).fill(0), text: [] }];
  let later = [...sellers].length;
  for (const [name, digits] of sellers) {
    later--;
    const choices = splits(digits, n);
    const reached = new Map();
    for (const state of states) {
      for (const row of choices) {
        const first = state.sums[0] + row[0];
        if (later === 0 && !firstSums.includes(first)) continue;
        if (later === 0 && !footer.startsWith(`${first}${state.sums[1] + row[1]}`)) continue;
        const sums = state.sums.map((s, i) => s + row[i]);
        const key = sums.join(' ');
        if (!reached.has(key)) {
          reached.set(key, { sums, text: [...state.text, `${name} ${row.join(' ')}`] });
        }
      }
    }
    states = [...reached.values()];
  }
  const winner = states.find((state) => state.sums.join('') === footer);
  return [...winner.text, `TP ${winner.sums.join(' ')}`];
}

let w = 0;
const reports = Number(words[w++]);
for (let r = 0; r < reports; r++) {
  const header = words[w++].match(/P\d|Totals/g);
  const sellers = new Map();
  while (!words[w].startsWith('TP')) {
    const [, name, digits] = words[w++].match(/^([A-Za-z]+)(\d+)$/);
    sellers.set(name, digits);
  }
  const body = solve(header.length - 1, sellers, words[w++].slice(2));
  console.log([header.join(' '), ...body].join('\n'));
}
