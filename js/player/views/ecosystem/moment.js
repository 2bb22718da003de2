// Looks up in the scene's ledger how a species stands at one step.

/** @import { EcosystemEvent, EcosystemPicture } from "../../../index.js" */

/**
 * How many of `species` are alive when turn `turn` starts, which is after its own.
 * @param {EcosystemPicture} scene
 * @param {number} species
 * @param {number} turn
 */
function aliveBefore(scene, species, turn) {
  for (let eater = turn - 1; eater > species; eater--) {
    const meal = scene.species[eater - 1].diet.find(({ prey }) => prey >= species);
    if (meal?.prey === species) return BigInt(meal.left);
  }
  return BigInt(scene.species[species - 1].fed);
}

/**
 * The parts of a species' bar, from the top, and its figures for the lines under the bar.
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {number} species
 * @returns {{ parts: Record<string, bigint>, figures: (string | bigint)[] }}
 */
export function standing(scene, step, species) {
  const { population, fed, starved, eaten, survivors } = scene.species[species - 1];
  /** @param {bigint} alive */
  const partsWith = (alive) => ({ starved: BigInt(starved), eaten: BigInt(fed) - alive, alive });
  if (step.kind === "balance") {
    const figures = species <= step.species ? [population, starved, eaten, survivors] : [];
    return { parts: partsWith(BigInt(survivors)), figures };
  }
  const hasFed = step.kind === "feed" || step.kind === "eat";
  if (species > step.species || (species === step.species && !hasFed)) {
    return { parts: { waiting: BigInt(population) }, figures: [] };
  }
  const stock = aliveBefore(scene, species, step.species);
  const meal = scene.species[step.species - 1].diet.find(({ prey }) => prey === species);
  if (!meal) return { parts: partsWith(stock), figures: [] };
  const isWeighed = hasFed || (step.kind === "prey" && species <= step.prey);
  const isEaten = step.kind === "eat" && species <= step.prey;
  const alive = isEaten ? BigInt(meal.left) : stock;
  const figures = [stock, meal.need, isWeighed ? meal.enoughFor : "", isEaten ? stock - alive : ""];
  return { parts: partsWith(alive), figures };
}
