// The benchmark's inputs. They don't come from `generate`, so that a change to a shape can't move
// a figure, and so that their answers owe nothing to the product.

/**
 * @typedef {object} Input
 * @property {import("workings").Problem} problem
 * @property {string} text
 * @property {string} [answer] If left out, the plain search has to find it.
 */

/** A seeded source of whole numbers in a range, both ends included (Lehmer's generator). */
function dice() {
  let state = 20_240_229;
  return (/** @type {number} */ least, /** @type {number} */ most) => {
    state = (state * 48_271) % 0x7fff_ffff;
    return least + Math.floor((state / 0x7fff_ffff) * (most - least + 1));
  };
}

/** @typedef {ReturnType<typeof dice>} Roll */

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @param {(string | number)[]} items */
const lines = (items) => `${items.join("\n")}\n`;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {number[]} values
 * @param {Roll} roll
 */
function shuffled(values, roll) {
  const left = [...values];
  return values.map(() => left.splice(roll(0, left.length - 1), 1)[0]);
}

/**
 * Random permutations. From n = 5 the one that made the rows is the only answer.
 * @param {number} cases
 * @param {number} n
 * @returns {Input}
 */
export function permutations(cases, n) {
  const roll = dice();
  const ascending = listOf(n, (index) => index + 1);
  const hidden = listOf(cases, () => shuffled(ascending, roll));
  const rows = hidden.flatMap((values) => [
    n,
    ...shuffled(values, roll).map((removed) => {
      const kept = values.filter((value) => value !== removed);
      return kept.map((value) => (value > removed ? value - 1 : value)).join(" ");
    }),
  ]);
  const answer = lines(hidden.map((values) => values.join(" ")));
  return { problem: "permutation", text: lines([cases, ...rows]), answer };
}

/**
 * Populations to 10^9, and 30% of diet entries from 1 to 9.
 * @param {number} cases
 * @param {number} species
 * @returns {Input}
 */
export function ecosystems(cases, species) {
  const roll = dice();
  const need = () => (roll(1, 10) <= 3 ? roll(1, 9) : 0);
  const webs = listOf(cases, () =>
    listOf(species, (index) => [roll(1, 1e9), ...listOf(index, need)]),
  );
  const rows = webs.flatMap((web) => [species, ...web.map((row) => row.join(" "))]);
  const answers = webs.map((web, index) => lines([`Data Set ${index + 1}:`, ...survivors(web)]));
  return { problem: "ecosystem", text: lines([cases, ...rows]), answer: answers.join("\n") };
}

/**
 * One case in which every species needs the same amount of every earlier one.
 * @param {number} species
 * @param {number} need
 * @returns {Input}
 */
export function evenDiets(species, need) {
  const rows = listOf(species, (index) => `1000000000${` ${need}`.repeat(index)}`);
  return { problem: "ecosystem", text: lines([1, species, ...rows]) };
}

/**
 * One case in which every species needs one each of the `prey` species just before it.
 * @param {number} species
 * @param {number} prey
 * @returns {Input}
 */
export function nearDiets(species, prey) {
  const diet = (/** @type {number} */ index) => listOf(index, (at) => +(index - at <= prey));
  const rows = listOf(species, (index) => [1e9, ...diet(index)].join(" "));
  return { problem: "ecosystem", text: lines([1, species, ...rows]) };
}

/**
 * The shortest cases there are, whose output is far longer than they are.
 * @param {number} cases
 * @returns {Input}
 */
export const loneSpecies = (cases) => ({
  problem: "ecosystem",
  text: `${cases}\n${"1\n1\n".repeat(cases)}`,
});

/** @param {number[][]} web */
function survivors(web) {
  /** @type {number[]} */
  let alive = [];
  for (const [population, ...diet] of web) {
    const enoughFor = diet.map((need, prey) => (need > 0 ? alive[prey] / need : Infinity));
    const fed = Math.floor(Math.min(population, ...enoughFor));
    alive = [...alive.map((stock, prey) => stock - fed * diet[prey]), fed];
  }
  return alive;
}

/**
 * Tables of four sellers, unless told otherwise.
 * @param {number} cases
 * @param {(roll: Roll) => number[]} quantities
 * @returns {Input}
 */
function reports(cases, quantities, sellers = 4) {
  const roll = dice();
  const table = () => {
    const sold = listOf(sellers, () => quantities(roll));
    const sums = sold[0].map((_, product) => sum(sold.map((row) => row[product])));
    const names = [...listOf(sellers, (at) => ["Ada", "Bruno", "Chen", "Dara"][at % 4]), "TP"];
    const rows = [...sold, sums].map((row, index) => [names[index], ...row, sum(row)].join(""));
    return [`${sums.map((_, at) => `P${at + 1}`).join("")}Totals`, ...rows];
  };
  return { problem: "report", text: lines([cases, ...listOf(cases, table).flat()]) };
}

/** The ways to draw a quantity of one to three digits. */
const QUANTITIES = {
  random: (/** @type {Roll} */ roll) => [roll(0, 9), roll(10, 99), roll(100, 999)][roll(0, 2)],
  ones: (/** @type {Roll} */ roll) => [1, 11, 111][roll(0, 2)],
};

/** @param {number} cases */
export const randomReports = (cases) =>
  reports(cases, (roll) => listOf(5, () => QUANTITIES.random(roll)));

/**
 * One table past the contest's sizes.
 * @param {number} sellers
 * @param {number} products
 * @param {keyof typeof QUANTITIES} digits
 */
export const wideReport = (sellers, products, digits) =>
  reports(1, (roll) => listOf(products, () => QUANTITIES[digits](roll)), sellers);

/**
 * Rows like 444444444540, which have thirty splits each.
 * @param {number} cases
 */
export const ambiguousReports = (cases) =>
  reports(cases, (roll) => {
    const digit = roll(1, 9);
    return shuffled([1, 1, 11, 11, 111], roll).map((pattern) => pattern * digit);
  });
