// A program that uses every function and option of release 9e6cf60.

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
      prepare: workings.prepare(problem, "0\n"),
    };
  }
  results.suite = workings.suite("ecosystem", { seed: 2 });
  return { ...results, ...(await explainFailures(workings)) };
}

/** The calls that need a particular mistake to give all their fields. */
async function explainFailures({ describeDefect, diagnose, hunt, mend, solve }) {
  const { signal } = new AbortController();
  /** Calls `judge` with every option that the functions share, and keeps its reports of progress. */
  const withProgress = async (judge) => {
    const progress = [];
    const onProgress = (it) => progress.push(it);
    const options = { seed: 2, anyReading: false, timeLimitMs: 60_000, signal, onProgress };
    return { result: await judge(options), progress };
  };
  const { input } = WORKED.ecosystem;
  const sameHeading = (text) => solve("ecosystem", text).replace(/Set \d+/g, "Set 1");
  const source = 'solve("ecosystem", input).slice(1)';
  const compile = (code) => (text) => new Function("solve", "input", `return ${code}`)(solve, text);
  const slow = (text) => ({
    ending: "finished",
    output: solve("permutation", text),
    seconds: (text.split("\n")[1] / 40) ** 4,
  });
  const defect = { kind: "array-index", values: ["8", "8"], printed: "" };
  return {
    diagnose: await withProgress((it) => diagnose("ecosystem", sameHeading, { ...it, input })),
    mend: await withProgress((it) =>
      mend("ecosystem", source, compile, { ...it, input, language: "javascript", draft: compile }),
    ),
    slowHunt: await withProgress((it) =>
      hunt("permutation", slow, { ...it, runs: 40, timeLimitMs: 4000 }),
    ),
    describeDefect: describeDefect("ecosystem", input, "", defect, { anyReading: false }),
  };
}
