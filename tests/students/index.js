// Wrong programs as students write them. All are model-written, from the statements alone, and
// model-labelled. Most are one of the programs in `right`, with the `edits` that spoil it.

import { readFileSync } from "node:fs";

/** @param {string} name */
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/**
 * @typedef {object} Student
 * @property {string} program The name of a file in `right`.
 * @property {import("workings").Problem} problem
 * @property {string} extension
 * @property {string} source
 * @property {number} line Of the first edit.
 */

/**
 * @param {string} name
 * @returns {Student[]}
 */
function listIn(name) {
  /** @type {{ program: string, edits: [string, string][] }[]} */
  const entries = JSON.parse(read(name));
  return entries.map((entry) => {
    const right = read(`right/${entry.program}`);
    const source = entry.edits.reduce((text, [from, to]) => text.replace(from, () => to), right);
    const line = right.slice(0, right.indexOf(entry.edits[0][0])).split("\n").length;
    const [problem, extension] = entry.program.split(".");
    return {
      ...entry,
      problem: /** @type {Student["problem"]} */ (problem),
      extension,
      source,
      line,
    };
  });
}

/**
 * Each also has its `mistake` in words and an `input` that it fails on. One with a `diagnosis` must
 * get it, and the others are free to get one some day.
 */
export const mistakes = listIn("mistakes.json");

/** The programs in `wrong`, which stand whole. They are labelled as `mistakes` are. */
export const wholePrograms = JSON.parse(read("wrong.json")).map(({ file, ...labels }) => {
  const [, problem, program] = file.split("/");
  return { ...labels, problem, program, extension: program.split(".")[1], source: read(file) };
});
