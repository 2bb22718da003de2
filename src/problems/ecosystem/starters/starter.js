const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => BigInt(words[position++]);

const cases = Number(next());
for (let number = 1; number <= cases; number++) {
  const n = Number(next());
  const population = [];
  const diet = []; // One member of species i must eat diet[i][j] members of species j.
  for (let i = 0; i < n; i++) {
    population.push(next());
    diet.push(Array.from({ length: i }, next));
  }

  // Your turn: the input is already read. Let each species eat, and update the populations.

  if (number > 1) console.log();
  console.log("Data Set " + number + ":");
  console.log(population.join("\n"));
}
