import { cpp } from "./cpp/index.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";

/** @type {import("./language.js").Language[]} */
export const languages = [cpp, python, javascript];
