// One view per problem: its words, and a picture drawn from the scene and one step.

import { ecosystem } from "./ecosystem/index.js";
import { permutation } from "./permutation/index.js";
import { report } from "./report/index.js";

/**
 * The room for the picture, and the number of the step in it.
 * @typedef {{ width: number, height: number, number: number }} Frame
 */

/**
 * @template Picture, Event
 * @typedef {object} View
 * @property {string} gist The problem in one line.
 * @property {{ problem: unknown, obvious: unknown, method: unknown }} about
 * @property {string} sizeName What `generate` means by size.
 * @property {boolean} [hasTieRule]
 * @property {(scene: Picture, step: Event, frame: Frame) => unknown} draw
 */

export const views = { ecosystem, permutation, report };

/**
 * @param {import("workings").Scene} scene
 * @param {import("workings").Step} step One of that scene's steps.
 * @param {Frame} frame
 */
export function draw(scene, step, frame) {
  const view = /** @type {View<typeof scene, typeof step>} */ (views[scene.problem]);
  return view.draw(scene, step, frame);
}
