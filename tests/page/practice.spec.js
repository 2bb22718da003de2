import { deflateSync } from "node:zlib";
import { generate, solve, trace } from "workings";
import { readAnswer } from "../../js/player/typed-answer.js";
import { test as onHost, tag } from "./host.js";
import { expect, PROBLEMS, test } from "./visitor.js";

const [ecosystem] = PROBLEMS;
const { input } = ecosystem.samples[0];

/** The steps that are asked about, each with its number. */
const askedIn = (problem, input, method) =>
  trace(problem, input, { method, limit: 10_000 })
    .steps.map((step, index) => ({ ...step, number: index + 1 }))
    .filter(({ question }) => question);

class Learner {
  constructor(player) {
    this.box = player.getByRole("textbox", { name: "My answer" });
    this.slider = player.getByRole("slider", { name: "Step" });
    this.quiz = player.getByRole("group", { name: "Questions" });
    this.keyboard = player.page().keyboard;
  }

  /** Answers by keyboard alone, so it fails if the focus is ever lost. */
  async answer(text) {
    await expect(this.quiz.locator("form .next")).toBeFocused();
    const choice = this.quiz.getByRole("button", { name: text || "none", exact: true });
    if (await choice.isVisible()) return choice.press("Enter");
    await this.keyboard.insertText(text);
    await this.keyboard.press("Enter");
  }

  async goOn() {
    await expect(this.quiz.locator(".next")).toBeFocused();
    if (!(await this.quiz.locator("form").isVisible())) await this.keyboard.press("Enter");
  }
}

for (const { id, samples, methods } of PROBLEMS) {
  for (const { id: method } of methods) {
    onHost(`${method} asks each of its questions, and ends on a tally`, async ({ host }) => {
      const asked = askedIn(id, samples[0].input, method);
      const player = await host.show(tag(id, samples[0].input, `method="${method}" step="999"`));
      const learner = new Learner(player);
      await player.getByRole("button", { name: "Practice" }).click();
      for (const { question, number, text } of asked) {
        await expect(learner.quiz).toContainText(question.text);
        await expect(learner.slider).toHaveValue(String(number - 1));
        await learner.answer(question.answer);
        await expect(player.locator(".sentence")).toContainText(text);
        await learner.goOn();
      }
      await expect(learner.quiz).toContainText(`${asked.length} of ${asked.length} right`);
    });
  }
}

onHost("no control leads past an open question", async ({ host, page }) => {
  const [first] = askedIn("ecosystem", input);
  const player = await host.show(tag("ecosystem", input, "practice"));
  const learner = new Learner(player);
  await page.clock.install();
  for (const name of ["Forward", "Last", "First", "Play"]) {
    await player.getByRole("button", { name }).click();
  }
  await page.clock.runFor(60_000);
  await learner.slider.press("End");
  await expect(learner.slider).toHaveValue(String(first.number - 1));
  await expect(player.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(player.getByText(first.text)).toHaveCount(0);
});

onHost("a wrong answer gets the hint, and then the working", async ({ host }) => {
  const [first, second] = askedIn("ecosystem", input);
  const player = await host.show(tag("ecosystem", input, "practice"));
  const learner = new Learner(player);
  await learner.box.focus();
  await learner.answer("");
  await learner.answer("12345");
  await expect(learner.quiz).toContainText(first.question.hint);
  await expect(player.getByText(first.text)).toHaveCount(0);
  await learner.answer("12346");
  await expect(learner.quiz).toContainText(`The answer is ${first.question.answer}. ${first.text}`);
  await learner.goOn();
  await learner.answer("12345");
  await learner.answer(second.question.answer);
  await expect(learner.quiz).toContainText(
    "0 of 2 right at the first try, and 1 more after a hint",
  );
});

test("on the page, practice hides the answers, survives a reload and offers an exercise", async ({
  visitor,
  page,
}) => {
  const learner = new Learner(page.locator("workings-player"));
  const twoReadings = "1\nP1P2Totals\nAna11112\nTP11112\n";
  await visitor.tab("Report");
  await visitor.type(twoReadings);
  await expect(page.getByText("valid answers")).toBeVisible();
  await visitor.button("Practice").click();
  await expect(learner.quiz.getByRole("button", { name: "P1" })).toBeVisible();
  await expect(page.getByText("valid answers")).toHaveCount(0);
  await expect(visitor.steps).toHaveCount(0);
  await page.reload();
  await learner.quiz.locator(".next").focus();
  for (const { question } of askedIn("report", twoReadings)) {
    await learner.answer(question.answer);
    await learner.goOn();
  }
  await visitor.button("New exercise").click();
  await expect(visitor.input).not.toHaveValue(twoReadings);
  const fresh = await visitor.input.inputValue();
  await expect(learner.quiz).toContainText(askedIn("report", fresh)[0].question.text);
  await expect(learner.quiz.locator(".next")).toBeFocused();
  await visitor.button("Practice").click();
  await expect(visitor.output).toHaveValue(solve("report", fresh));
});

onHost("prose costs nothing, and a host hears of each settled question", async ({ host }) => {
  const [first, second] = askedIn("ecosystem", input);
  const player = await host.show(tag("ecosystem", input, "practice"));
  const learner = new Learner(player);
  await player.evaluate((element) => {
    window.heard = [];
    element.addEventListener("answer", ({ detail }) => window.heard.push(detail));
  });
  await learner.box.focus();
  for (const prose of ["no idea", `${first.question.answer} of species 5`, "all of them"]) {
    await learner.answer(prose);
    await expect(learner.quiz).toContainText("Type just the number.");
    await learner.box.clear();
  }
  await learner.answer(first.question.answer);
  await learner.goOn();
  await learner.quiz.getByRole("button", { name: "Show me" }).dblclick();
  expect(await player.evaluate(({ tally }) => [tally, window.heard])).toEqual([
    { asked: 2, right: 1 },
    [
      { caseNumber: 1, step: first.number, right: true },
      { caseNumber: 1, step: second.number, right: false },
    ],
  ]);
});

test("practice keeps its place through other tabs, another window and a reload", async ({
  visitor,
  page,
}) => {
  const learner = new Learner(page.locator("workings-player"));
  const [first, second] = askedIn("ecosystem", input);
  await visitor.button("Practice").click();
  await learner.answer("12345");
  await visitor.tab("Report");
  await visitor.tab("Ecosystem");
  await visitor.checkOutput("Data Set 1:\n1\n");
  await expect(learner.quiz).toContainText(first.question.hint);
  await expect(visitor.output).toHaveValue("");
  await expect(visitor.verdict).toHaveCount(0);
  await learner.box.focus();
  await learner.answer(first.question.answer);
  const tally = "0 of 1 right at the first try, and 1 more after a hint";
  await expect(learner.quiz).toContainText(tally);

  await visitor.output.click();
  const other = await visitor.secondWindow();
  await other.sample(ecosystem.samples[1].name);
  await other.button("Practice").click();
  await visitor.reload();
  await expect(visitor.input).toHaveValue(input);
  await expect(learner.quiz).toContainText(tally);
  await learner.quiz.locator(".next").focus();
  await learner.goOn();
  await expect(learner.quiz).toContainText(second.question.text);
  await visitor.button("Practice").click();
  await visitor.button("Practice").click();
  await expect(learner.quiz).toContainText(first.question.text);
});

test("a link to a question opens it in a tab that is practising that input", async ({
  visitor,
  page,
}) => {
  const learner = new Learner(page.locator("workings-player"));
  const asked = askedIn("ecosystem", input);
  const { number, question } = asked.at(-1);
  await visitor.button("Practice").click();
  await learner.answer(asked[0].question.answer);
  const shared = { problem: "ecosystem", input, caseNumber: 1, step: number - 1, practice: true };
  await visitor.arrive(`#v2.${deflateSync(JSON.stringify(shared)).toString("base64url")}`);
  await expect(learner.quiz).toContainText(question.text);
});

onHost("a case that is too large says so, and offers an exercise", async ({ host }) => {
  const large = generate("permutation", { size: 300, cases: 1 });
  const player = await host.show(tag("permutation", large, 'method="reinsertion" practice'));
  const { quiz, slider } = new Learner(player);
  await expect(quiz).toContainText("too large to practise");
  await expect(slider).toHaveValue("1");
  await quiz.getByRole("button", { name: "New exercise" }).click();
  await expect(quiz.locator("form")).toBeVisible();
});

onHost("numbers are taken as people type them, and nothing else is", () => {
  const ways = [
    [1, "6", [" 6 ", "+6", "06", "6.", "６", "6.0"]],
    [1, "0", ["0", "00"]],
    [1, "12000", ["12,000", "12 000"]],
    [1, "18446744073709551615", ["18,446,744,073,709,551,615"]],
    [1, "-6", ["−6"]],
    [1, "6.5", ["6.5"]],
    [1, "no", ["No."]],
    [1, null, ["six", "6 or 7", "6 of 9", "no idea", "not sure", "6 7", "?"]],
    [3, "3 1 2", ["3,1,2", "[3, 1, 2]", "312", "3-1-2", "3  1  2"]],
    [3, null, ["3 1", "31 2", "1112", "abc"]],
  ];
  for (const [numbers, answer, typed] of ways) {
    const read = typed.map((it) => readAnswer(it, { numbers, choices: ["no"] }));
    expect(read).toEqual(typed.map(() => answer));
  }
});
