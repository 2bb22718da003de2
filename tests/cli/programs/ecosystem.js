// Solves Ecosystem.
import { readFileSync } from "node:fs";

const numbers = readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(BigInt).values();
const next = () => numbers.next().value;

for (let number = 1, cases = next(); number <= cases; number++) {
  const alive = [];
  for (let species = next(); species > 0; species--) {
    let fed = next();
    const needs = alive.map(next);
    for (const [prey, need] of needs.entries()) {
      if (fed * need > alive[prey]) fed = alive[prey] / need;
    }
    for (const [prey, need] of needs.entries()) alive[prey] -= fed * need;
    alive.push(fed);
  }
  console.log(`Data Set ${number}:\n${alive.join("\n")}\n`);
}
