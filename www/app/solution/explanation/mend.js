// Looks for the lines on which one small change makes the program pass.

import { proxy } from "comlink";
import { html } from "lit-html";
import { CompileError } from "../../../runners/language.js";
import { listing } from "../../widgets/listings.js";
import { lend, termsOf } from "../jobs/job.js";

/** @import { Change, MendResult } from "workings" */
/** @import { Program } from "../../../runners/language.js" */
/** @import { Build, RemoteCompiler } from "../../engine/solver-worker.js" */
/** @import { LentProgram } from "../jobs/job.js" */

/** The changes that are left after this long are too unlikely to keep a computer busy. */
const LONGEST_MS = 90_000;

/** @type {import("./step.js").Step} */
export async function mend({ job, failure, language, source, clues, showEarly }) {
  if (!failure.run || failure.growth || failure.reason === "unsteady") return [];
  const { problem, timeLimitMs, signal } = job;
  const { compileMutant: draft = language.compile } = language;
  // A script's draft is the program itself, only quicker to stop.
  const isCompiled = language.id === "c" || language.id === "cpp";
  /** @type {Partial<Record<Build, Program>>} */
  const programs = { original: job.program };

  /** @type {RemoteCompiler} */
  const compile = async (text, build) => {
    if (build === "original") return;
    const compiler = isCompiled && build === "changed" ? language.compile : draft;
    const built = await compiler(text, signal).catch((error) => {
      if (error instanceof CompileError) return [];
      throw error;
    });
    if (Array.isArray(built)) return built;
    programs[build] = built;
  };

  const line = clues.find((clue) => clue.line)?.line ?? failure.run.line;
  const failed = { ...failure.run, line };
  const deadline = performance.now() + LONGEST_MS;
  let shown = 0;
  /** @type {LentProgram<MendResult>} */
  const run = async (input, { build = "original", ...options }, progress) => {
    if (build === "original" && input === failure.input) return failed;
    if (progress) job.onStatus(statusOf(progress));
    if (progress && progress.changes.length > shown) showEarly(progress.changes.map(clueOf));
    shown = progress?.changes.length ?? 0;
    if (performance.now() > deadline) return null;
    return /** @type {Program} */ (programs[build]).run(input, options);
  };

  job.onStatus("Trying small changes…");
  const terms = { ...termsOf(job), input: failure.input, language: language.id };
  const { changes, ruledOut, ruledOutIfClean } = await lend(job, run, (api, program) =>
    api.mend(problem, source, terms, proxy(compile), program),
  );
  if (changes.length > 0) return changes.map(clueOf);
  const isClean = await job.program.isClean?.(failure.input, {
    run: failure.run,
    timeLimitMs,
    signal,
  });
  return [{ message: isClean ? ruledOutIfClean : ruledOut }];
}

/** @param {MendResult} progress */
function statusOf({ changes, tried, untried }) {
  if (changes.length > 0) return "Trying other lines…";
  const [done, all] = [tried, tried + untried].map((count) => count.toLocaleString("en"));
  return `Trying small changes: ${done} of ${all}`;
}

/**
 * The change stays folded, so that a learner gets to find it.
 * @param {Change} change
 */
function clueOf({ line, from, to, sentence }) {
  const detail = html`
    <details>
      <summary>Show the change to line ${line}</summary>
      <div class="listings">${listing("Your line", from)} ${listing("Changed", to)}</div>
    </details>
  `;
  return { line, message: sentence, detail };
}
