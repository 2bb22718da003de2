// From a verdict to its reason. The crate decides what to run and what to say, and this runs and shows.

import { html, nothing } from "lit-html";
import { CompileError } from "../../runners/language.js";
import { markedText } from "../widgets/difference.js";
import { listing } from "../widgets/listings.js";
import { lend, termsOf } from "./jobs/job.js";

/** @import { Account, Change, Diagnosis, Failure, Shell } from "workings" */
/** @import { Language, Program } from "../../runners/language.js" */
/** @import { Job } from "./jobs/job.js" */

/**
 * One thing that has been found out, or ruled out.
 * @typedef {object} Clue
 * @property {string} message Whole sentences.
 * @property {boolean} [isDiagnosis] A diagnosis stands above the verdict, and other clues below it.
 * @property {number} [line] It is marked in the editor, and gets Go to line. At most one clue has it.
 * @property {unknown} [detail] A template to show under the message, such as a fold with evidence.
 */

/** The changes that are left after this long are too unlikely to keep a computer busy. */
const SEARCH_MS = 60_000;

/**
 * Explains a failure until there is no more to find, or the job's signal aborts.
 * @param {{ job: Job, failure: Failure, language: Language, source: string }} inquiry
 * @param {(clues: Clue[]) => void} onClues Gets all the clues, whenever they change.
 */
export async function explain({ job, failure, language, source }, onClues) {
  let [shown, clues] = ["[null,[]]", /** @type {Clue[]} */ ([])];
  /** @param {Account} [account] */
  const show = (account) => {
    if (!account) return;
    job.onStatus(account.status);
    const now = JSON.stringify([account.diagnosis, account.remarks]);
    if (now === shown) return;
    [shown, clues] = [now, cluesIn(account, failure)];
    onClues(clues);
  };
  const options = { ...termsOf(job), source, language: language.id, searchMs: SEARCH_MS };
  job.onStatus("Looking for the mistake");
  const shell = shellOf(job, language);
  try {
    show(await lend(job, (api, it) => api.explain(job.problem, failure, options, it), show, shell));
  } catch (error) {
    // The verdict stands even if a runtime breaks down.
    onClues([
      ...clues,
      { message: `The failure is not fully explained. ${Object(error).message}` },
    ]);
  }
}

/**
 * @param {Account} account
 * @param {Failure} failure
 * @returns {Clue[]}
 */
function cluesIn({ diagnosis, remarks }, failure) {
  // A change's own sentence holds the remark on the suite that follows it.
  const told = remarks.find(({ change }) => change)?.change?.sentence ?? "";
  const distinct = remarks.filter(({ text, change }) => change || !told.includes(text));
  const clues = distinct.map(({ text, line, isMarked, change }) => ({
    message: change?.sentence ?? text,
    line: isMarked ? (line ?? undefined) : undefined,
    detail: change ? fold(change) : nothing,
  }));
  return diagnosis ? [clueOf(diagnosis, failure), ...clues] : clues;
}

/**
 * @param {Job} job
 * @param {Language} language
 * @returns {Shell}
 */
function shellOf({ program, timeLimitMs, signal }, { compile, compileMutant = compile }) {
  /** @type {Record<string, Program>} */
  const programs = { original: program };
  return {
    run: (input, limits, build) => programs[build].run(input, { ...limits, signal }),

    async compile(source, build) {
      const built = await (build === "proof" ? compile : compileMutant)(source, signal).catch(
        (error) => {
          if (error instanceof CompileError) return [];
          throw error;
        },
      );
      if (Array.isArray(built)) return built;
      programs[build] = built;
    },

    check: async (input, run, build) =>
      programs[build].check?.(input, { run, timeLimitMs, signal }) ?? {
        defects: [],
        isClean: false,
      },
  };
}

/**
 * A condition gets a failing input beside a passing one. Otherwise the input on show is enough, if
 * it shows the mistake.
 * @param {Diagnosis} diagnosis
 * @param {Failure} failure
 * @returns {Clue}
 */
function clueOf({ kind, sentence, failing, output, passing }, { input }) {
  const other = kind === "condition" ? passing : undefined;
  const line = other
    ? 1 + failing.split("\n").findIndex((it, at) => it !== other.split("\n")[at])
    : 0;
  const inputs = html`
    <div class="listings">
      ${listing("It fails on", markedText(failing, other ?? "", line))}
      ${listing("There it prints", markedText(output, "", 0))}
      ${other ? listing("It passes on", markedText(other, failing, line)) : nothing}
    </div>
  `;
  return {
    message: sentence,
    isDiagnosis: true,
    detail: other || failing !== input ? inputs : nothing,
  };
}

/**
 * The change stays folded, so that a learner gets to find it.
 * @param {Change} change
 */
function fold(change) {
  const changes = [change, ...(change.also ?? [])].sort((one, other) => one.line - other.line);
  /** @param {Change} it */
  const pair = ({ line, from, to }) =>
    html`<div class="listings">${listing(`Your line ${line}`, from.trim())} ${listing("Changed", to.replace(/^\s+/gm, ""))}</div>`;
  return html`<details><summary>Show the change</summary>${changes.map(pair)}</details>`;
}
