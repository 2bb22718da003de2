// Looks up in the scene's ledger how each species stands at one step.

/** @import { EcosystemEvent, EcosystemPicture } from "../../../index.js" */

/** @type {WeakMap<EcosystemPicture, { turn: number, left: string }[][]>} */
const histories = new WeakMap();

/**
 * For each species, how many were left after each turn that preyed on it.
 * @param {EcosystemPicture} scene
 */
function historyOf(scene) {
  let history = histories.get(scene);
  if (!history) {
    history = scene.species.map(() => []);
    for (const [index, { diet }] of scene.species.entries()) {
      for (const { prey, left } of diet) history[prey - 1].push({ turn: index + 1, left });
    }
    histories.set(scene, history);
  }
  return history;
}

/**
 * How many of `species` are alive when turn `turn` starts, which is after its own.
 * @param {EcosystemPicture} scene
 * @param {number} species
 * @param {number} turn
 */
export function aliveBefore(scene, species, turn) {
  const last = historyOf(scene)[species - 1].findLast((entry) => entry.turn < turn);
  return BigInt(last?.left ?? scene.species[species - 1].fed);
}

/**
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 */
export function standings(scene, step) {
  const turn = step.kind === "balance" ? Number.POSITIVE_INFINITY : step.species;
  const hasFed = step.kind === "feed" || step.kind === "eat";
  const eatenUpTo = step.kind === "eat" ? step.prey : 0;
  return scene.species.map((ledger, index) => {
    const [species, start] = [index + 1, BigInt(ledger.population)];
    if (species > turn || (species === turn && !hasFed)) {
      return { start, alive: start, eaten: 0n, starved: 0n, isWaiting: true };
    }
    const alive = aliveBefore(scene, species, species <= eatenUpTo ? turn + 1 : turn);
    const [eaten, starved] = [BigInt(ledger.fed) - alive, BigInt(ledger.starved)];
    return { start, alive, eaten, starved, isWaiting: false };
  });
}
