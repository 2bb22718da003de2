import { c, cpp } from "./cpp/index.js";
import { javascript } from "./javascript/index.js";
import { python } from "./python/index.js";

/** Every language. Nothing is downloaded or started until one is used. */
export const createLanguages = () => [cpp, c, python, javascript];
