// The player's public types. They are written out so that users need no types of `lit`.

import type * as workings from "../index.js";

type NowOrLater<T> = T | Promise<T>;

/** The functions of the package that the player calls. Each may answer with a promise. */
export interface StepSource {
  problems(): NowOrLater<workings.ProblemInfo[]>;
  trace(
    problem: workings.Problem,
    input: string,
    options: workings.TraceOptions,
  ): NowOrLater<workings.Trace>;
  overview?(
    problem: workings.Problem,
    input: string,
    options: { caseNumber: number; method?: string },
  ): NowOrLater<workings.Overview>;
  alternatives(
    problem: workings.Problem,
    input: string,
    options: { caseNumber: number },
  ): NowOrLater<workings.Alternatives>;
  exercise?(
    problem: workings.Problem,
    options: { seed: number; method: string },
  ): NowOrLater<string>;
}

/** One go through a case's questions, as plain data. */
export interface PracticeProgress {
  input: string;
  caseNumber: number;
  method: string;
  /** The last step that may be shown. */
  frontier: number;
  /** How each settled question went, by the step that answers it. */
  marks: [number, "right" | "hinted" | "missed"][];
  /** The wrong first answer to the open question, or "". */
  wrongAnswer: string;
}

/** What can be set on a player, as a property or, but for the last four, as an attribute. */
export interface PlayerSettings {
  problem: workings.Problem | undefined;
  /** The case, from 1. */
  case: number;
  /** The step, from 1. */
  step: number;
  /** The id of one of the problem's methods. While this is undefined, it is the first. */
  method: string | undefined;
  /** Whether to show the overview in place of a step. It turns off when the reader steps. */
  overview: boolean;
  /** Whether to hide the later steps, and ask the reader to predict them. */
  practice: boolean;
  /** Whether to show the sentence and the picture alone. */
  still: boolean;
  /** While this is undefined, the input is the element's text. */
  input: string | undefined;
  /** How far practice has come. A host that saves this on `change` can set it again later. */
  progress: PracticeProgress | undefined;
  /** An element to hold the list of steps while it is displayed, such as a side column. */
  listHost: HTMLElement | undefined;
  /** Where the steps come from. While this is undefined, they come from the package. */
  source: StepSource | undefined;
}

export interface PlayerEvents extends HTMLElementEventMap {
  /** Another step is on show. */
  step: CustomEvent<{ caseNumber: number; step: number }>;
  /** A question about this step is settled. `right` is true only for a right first try. */
  answer: CustomEvent<{ caseNumber: number; step: number; right: boolean }>;
  /** The reader has changed `method`, `practice`, `overview` or `progress`. */
  change: Event;
  /** The reader has asked for a new exercise. Unless this is cancelled, it becomes `input`. */
  exercise: CustomEvent<{ input: string }>;
}

export interface WorkingsPlayer extends HTMLElement, PlayerSettings {
  /** The line of the input that the step on show reads, or 0. */
  readonly line: number;
  /** How many questions of this practice are settled, and how many were right at the first try. */
  readonly tally: { asked: number; right: number };
  /** The element that holds the picture, if one is on show. */
  readonly picture: HTMLElement | null;
  pause(): void;
  /** Steps or plays for a `keydown` of an arrow or Space that happened outside the player. */
  takeKey(event: KeyboardEvent): void;
  addEventListener<Type extends keyof PlayerEvents>(
    type: Type,
    listener: (event: PlayerEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
}
export const WorkingsPlayer: { new (): WorkingsPlayer; prototype: WorkingsPlayer };

/** The player's buttons and slider alone. It sends `seek`, with `detail: { step }`. */
export interface WorkingsTransport extends HTMLElement, Pick<WorkingsPlayer, "pause" | "takeKey"> {
  /** The slider's accessible name. */
  label: string;
  /** The step, from 1. */
  step: number;
  total: number;
}
export const WorkingsTransport: { new (): WorkingsTransport; prototype: WorkingsTransport };

declare global {
  interface HTMLElementTagNameMap {
    "workings-player": WorkingsPlayer;
    "workings-transport": WorkingsTransport;
  }
}
