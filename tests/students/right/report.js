const words = require("fs").readFileSync(0, "utf8").split(/\s+/);
let next = 0;

function readings(text, count) {
  const all = [];
  const walk = (from, row, total) => {
    if (row.length === count) {
      if (text.slice(from) === String(total)) all.push([...row, total]);
      return;
    }
    for (let to = from + 1; to <= from + 3 && to < text.length; to++) {
      const piece = text.slice(from, to);
      if (piece.length > 1 && piece[0] === "0") break;
      walk(to, [...row, Number(piece)], total + Number(piece));
    }
  };
  walk(0, [], 0);
  return all;
}

function choose(sellers, chosen, sums, target) {
  if (chosen.length === sellers.length) return sums.join("") === target ? { chosen, sums } : null;
  for (const row of sellers[chosen.length].rows) {
    const found = choose(sellers, [...chosen, row], sums.map((s, j) => s + row[j]), target);
    if (found) return found;
  }
  return null;
}

for (let left = Number(words[next++]); left > 0; left--) {
  const products = words[next++].match(/P\d/g);
  const sellers = [];
  while (!words[next].startsWith("TP")) {
    const [, name, text] = words[next++].match(/^([A-Za-z]+)(\d+)$/);
    sellers.push({ name, rows: readings(text, products.length) });
  }
  const target = words[next++].slice(2);
  const { chosen, sums } = choose(sellers, [], Array(products.length + 1).fill(0), target);
  console.log(products.join(" ") + " Totals");
  sellers.forEach((seller, i) => console.log(seller.name + " " + chosen[i].join(" ")));
  console.log("TP " + sums.join(" "));
}
