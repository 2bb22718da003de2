// What practice shows in place of the list of steps: the question, the feedback and the tally.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { controlOf } from "./controls.js";

/** @import { Practice } from "./practice.js" */
/** @import { Question, Step } from "../index.js" */

/**
 * @typedef {object} QuizActions
 * @property {(step: number) => void} goTo Stops short at a question that is still open.
 * @property {(() => void) | null} nextCase
 * @property {(() => void) | null} newExercise
 */

/**
 * @param {Practice} practice
 * @param {{ step: Step, number: number }} moment
 * @param {QuizActions} actions
 */
export function quiz(practice, { step, number }, actions) {
  const { playback, frontier, question, marks } = practice;
  let task;
  if (number < frontier) {
    const label = practice.isOver ? "Finish" : "Next question";
    task = html`<p><button class="primary next" @click=${() => actions.goTo(playback.total)}>${label}</button></p>`;
  } else if (question) task = keyed(frontier, ask(practice, question, actions));
  else if (practice.isOver || !playback.scene.canPractise) task = ending(practice, actions);
  const isAtEnd = number === playback.total;
  return html`
    <div class="quiz" role="group" aria-label="Questions">
      <div aria-live="polite">${feedback(practice, step, number)}</div>
      ${task}
      ${marks.size > 0 && !isAtEnd ? html`<p class="hint so-far">So far, ${tally(practice)}</p>` : nothing}
    </div>
  `;
}

/**
 * @param {Practice} practice
 * @param {Step} step
 * @param {number} number
 */
function feedback({ marks, wrongAnswer, isUnread, question, frontier }, step, number) {
  if (isUnread && question && number === frontier) {
    const { numbers } = question;
    const what = numbers > 1 ? `numbers: ${numbers} of them, with spaces between` : "number";
    return html`<p class="feedback">Type just the ${what}.</p>`;
  }
  if (wrongAnswer && number === frontier) {
    return html`<p class="feedback"><b class="failed">✕ Not “${wrongAnswer}”.</b> Hint: ${question?.hint}</p>`;
  }
  const mark = marks.get(number);
  if (!mark) return nothing;
  const answer = step.question?.answer;
  return mark === "missed"
    ? html`<p class="feedback"><b class="failed">✕ The answer is ${answer}.</b> ${step.text}</p>`
    : html`<p class="feedback"><b class="passed">✓ Right: ${answer}.</b></p>`;
}

/**
 * @param {Practice} practice
 * @param {Question} question
 * @param {QuizActions} actions
 */
function ask(practice, question, { goTo }) {
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (controlOf(event).querySelector("input"));
    const typed = box.value.trim();
    if (typed) practice.answer(typed);
    if (!practice.isUnread) box.value = "";
    goTo(practice.frontier);
  };
  /** @type {(action: () => void) => (event: MouseEvent) => void} */
  const once = (action) => (event) => {
    // The second click of a double click would land on the next question's button.
    if (event.detail > 1) return;
    action();
    goTo(practice.frontier);
  };
  /** @type {(choice: string, index: number) => unknown} */
  const choiceButton = (choice, index) => html`
    <button type="button" class="choice ${index === 0 && !question.numbers ? "next" : ""}"
      aria-describedby="question" @click=${once(() => practice.answer(choice))}>${choice}</button>
  `;
  const box = html`
    <input class="next" aria-label="My answer" aria-describedby="question" placeholder="My answer"
      maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done" />
    <button class="primary">Answer</button>
  `;
  return html`
    <form @submit=${onSubmit}>
      <p class="question" id="question">${question.text}</p>
      ${question.numbers ? box : nothing} ${question.choices.map(choiceButton)}
      <button type="button" class="link" @click=${once(() => practice.giveUp())}>Show me</button>
    </form>
  `;
}

/**
 * @param {Practice} practice
 * @param {QuizActions} actions
 */
function ending(practice, { nextCase, newExercise }) {
  const why = practice.playback.scene.canPractise
    ? "This case has no question left."
    : "This case is too large to practise.";
  return html`
    <p class="question tally">${practice.marks.size > 0 ? `Done: ${tally(practice)}` : why}</p>
    <p>
      ${newExercise ? html`<button class="primary next" @click=${newExercise}>New exercise</button>` : nothing}
      ${nextCase ? html`<button @click=${nextCase}>Next case</button>` : nothing}
    </p>
  `;
}

/** @param {Practice} practice */
function tally(practice) {
  const hinted = practice.count("hinted");
  const more = hinted > 0 ? `, and ${hinted} more after a hint` : "";
  return `${practice.count("right")} of ${practice.marks.size} right at the first try${more}.`;
}
