import { about as ecosystem } from "./ecosystem/about.js";
import { about as permutation } from "./permutation/about.js";
import { about as report } from "./report/about.js";

export const abouts = { ecosystem, permutation, report };
