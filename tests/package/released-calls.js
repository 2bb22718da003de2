// A program that uses every function and option of release 6a51219.

import { WORKED } from "./fixtures.js";

const SLIPS = {
  ecosystem: ["\n3\n", "\n2\n"],
  permutation: ["4 3", "3 4"],
  report: ["11 1", "1 11"],
};

/** Each field in `value`, as its path and type. A list's items share a path, unless of a `kind`. */
export function fieldsOf(value, path) {
  if (Array.isArray(value)) {
    return value.flatMap((item) => fieldsOf(item, `${path}[${item?.kind ?? ""}]`));
  }
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([name, field]) => fieldsOf(field, `${path}.${name}`));
}

/** What each call gives, by the call's name. */
export async function callEverything(workings) {
  const results = { problems: workings.problems() };
  const { signal } = new AbortController();
  for (const [problem, { input, output }] of Object.entries(WORKED)) {
    const progress = [];
    const onProgress = (it) => progress.push(it);
    const judging = { seed: 2, anyReading: false, timeLimitMs: 60_000, signal, onProgress };
    const crash = {
      ending: "crashed",
      output: "",
      message: "Fell",
      line: 2,
      seconds: 0,
      stderr: "!",
    };
    const search = { runs: 9, input, shrinkRuns: 9, shrinkTimeouts: 1 };
    const window = { caseNumber: 1, from: 1, limit: Infinity, scene: true };
    const { methods } = results.problems.find(({ id }) => id === problem);
    results[problem] = {
      solve: workings.solve(problem, input),
      answers: workings.answers(problem, input),
      survey: [workings.survey(problem, ` ${input}`), workings.survey(problem, "x")],
      validate: workings.validate(problem, ` ${input}`),
      alternatives: workings.alternatives(problem, input, { caseNumber: 2, limit: 5 }),
      trace: methods.map(({ id }) => workings.trace(problem, input, { ...window, method: id })),
      decidingStep: workings.decidingStep(problem, input, 1, { method: methods[0].id }),
      exercise: workings.exercise(problem, { seed: 2, method: methods[0].id }),
      generate: workings.generate(problem, { shape: "random", seed: 2, size: 3, cases: 2 }),
      check: workings.check(problem, input, output.replace(...SLIPS[problem]), {
        anyReading: true,
      }),
      hunt: await workings.hunt(problem, () => crash, { ...judging, ...search }),
      progress: [...progress],
      submit: await workings.submit(problem, () => crash, judging),
    };
  }
  results.suite = workings.suite("ecosystem", { seed: 2 });
  return results;
}
