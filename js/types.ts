// The package's types: the crate's own, and some that are narrowed to one problem.

import type * as core from "./generated/solver/core.js";
import type { Problem } from "./generated/solver/core.js";

export type { Limits, Shell, Solution } from "./drive.js";
export type * from "./generated/solver/core.js";
export type {
  DiagnoseOptions,
  ExplainOptions,
  HuntOptions,
  Progress,
  SubmitOptions,
} from "./judge.js";
export type { MendOptions } from "./mend.js";

export type Answer<P extends Problem = Problem> = core.TypesByProblem[P]["answer"];

export type Picture<P extends Problem = Problem> = P extends Problem
  ? Extract<core.Picture, { problem: P }>
  : never;
export type EcosystemPicture = Picture<"ecosystem">;
export type PermutationPicture = Picture<"permutation">;
export type ReportPicture = Picture<"report">;

export type Step<P extends Problem = Problem> = Pick<core.Step, keyof core.Step> &
  core.TypesByProblem[P]["event"];

export type Scene<P extends Problem = Problem> = Pick<core.Scene, keyof core.Scene> & Picture<P>;

export type Trace<P extends Problem = Problem> = Omit<core.Trace, "steps" | "scene"> & {
  steps: Step<P>[];
  scene: Scene<P> | null;
};

export type Overview<P extends Problem = Problem> = Extract<core.Working, { problem: P }> &
  Pick<core.Overview, "summary" | "leftOut" | "error">;
