// Each @ts-expect-error fails the build if a type has decayed to `any`.

import type { HuntResult, Problem, Reason, Run, Score, Step, Verdict } from "workings";
import {
  answers,
  check,
  exercise,
  hunt,
  InputError,
  problems,
  solve,
  submit,
  suite,
  survey,
  trace,
} from "workings";

function figureOf(step: Step): string {
  // @ts-expect-error Only some kinds have it.
  step.starved;
  switch (step.kind) {
    case "feed":
      // @ts-expect-error A count is a decimal string.
      step.starved satisfies number;
      return step.starved;
    case "value":
      return step.value.toFixed() + step.column.toFixed();
    case "dead-end":
      return step.miss.column.toFixed();
    // @ts-expect-error There is no such kind.
    case "graze":
      return "";
    default:
      return "";
  }
}

const problem: Problem = problems()[0].id;
const input = "1\n2\n10\n7 3\n";
const { steps, scene } = trace(problem, input, { from: 5, limit: 1 });
const verdict: Verdict = check(problem, input, solve(problem, input)).verdict;
const survivors = scene?.problem === "ecosystem" ? scene.species[1].survivors : "";

export const summary = `${steps.map(figureOf).join("")} starve, ${survivors} live, ${verdict}`;

export const lineOf = (error: unknown): number => (error instanceof InputError ? error.line : 0);

export const huntFor = (run: (text: string) => Promise<string>): Promise<HuntResult> =>
  hunt("report", run, { onProgress: ({ phase, runs }) => phase === "shrinking" && runs > 1 });

export const scoreOf = (run: (text: string, most: number) => Run): Promise<Score> =>
  submit("report", (text, { timeLimitMs }) => run(text, timeLimitMs));

export function typesByProblem() {
  answers("ecosystem", input)[0][0] satisfies string;
  answers("permutation", input)[0][0] satisfies number;
  answers("report", input)[0].sellers[0].quantities satisfies number[];
  const traced = trace("permutation", exercise("permutation"), { method: "reinsertion" });
  traced.steps[0].codeLine satisfies number;
  traced.steps[0].question?.hint satisfies string | undefined;
  traced.scene?.hasAlternatives satisfies boolean | null | undefined;
  // @ts-expect-error That is a step of another problem.
  traced.steps[0].kind === "feed";
  survey(problem, input).error?.caseNumber satisfies number | undefined;
  suite(problem)[0].group satisfies string;
}

export function mistakes() {
  const reason: Reason | undefined = check(problem, input, "").reason;
  if (reason === "row-sum" || reason === "unsteady") return;
  // @ts-expect-error There is no such reason.
  reason === "bad-luck";
  // @ts-expect-error There is no such problem.
  solve("sudoku", input);
  // @ts-expect-error There is no such option.
  trace("report", input, { case: 2 });
  // @ts-expect-error A solution returns text.
  hunt("report", () => 1);
}
