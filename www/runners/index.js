import { cFamily } from "./cpp/index.js";
import { Frame } from "./frame.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";

/**
 * Every language. Nothing is downloaded or started until one is used.
 * @returns {import("./language.js").Language[]}
 */
export function createLanguages() {
  const frame = new Frame();
  return [...cFamily(frame), python(frame), javascript(frame)];
}
