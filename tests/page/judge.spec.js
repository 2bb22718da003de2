import { check } from "workings";
import { stopExplaining } from "./explaining.js";
import { programs, sample } from "./programs.js";
import { expect, PROBLEMS, test } from "./visitor.js";

test.describe("Check my output", () => {
  test("explains a wrong answer and leads to its step", async ({ visitor }) => {
    await visitor.type(sample.input);
    await visitor.checkOutput(sample.output);
    await expect(visitor.verdict).toContainText("Accepted");
    const wrong = sample.output.replace("7", "8");
    const { message, caseNumber, step } = check("ecosystem", sample.input, wrong);
    await visitor.checkOutput(wrong);
    await expect(visitor.verdict).toContainText(message);
    await visitor.button("Show the step that decides it").click();
    await expect(visitor.casePicker).toHaveValue(String(caseNumber));
    await expect(visitor.slider).toHaveValue(String(step));
  });

  test("shows the deletion of a wrong permutation that the input lacks", async ({
    visitor,
    page,
  }) => {
    await visitor.tab("Permutation");
    await visitor.type("1\n3\n1 2\n1 2\n1 2\n");
    await visitor.checkOutput("2 1 3");
    const evidence = page.getByRole("figure", { name: "Removing 3 from the answer" });
    await expect(evidence.getByRole("row")).toHaveText([/2\s*1\s*3/, /3\s*2\s*1/, /1\s*2\s*$/]);
    await expect(evidence.locator("mark")).toHaveText(["3", "2", "1", "1", "2"]);
  });

  test("cites no step for an output in the wrong format", async ({ visitor }) => {
    await visitor.tab("Permutation");
    await visitor.type("1\n3\n1 2\n1 2\n1 2\n");
    await visitor.checkOutput("[1, 2, 3]");
    await expect(visitor.verdict).toContainText("Wrong answer");
    await expect(visitor.button("Show the step that decides it")).toHaveCount(0);
  });

  test("accepts a larger reading when asked to", async ({ visitor, page }) => {
    await visitor.tab("Report");
    await visitor.type("1\nP1P2Totals\nAna11112\nTP11112\n");
    await visitor.checkOutput("P1 P2 Totals\nAna 11 1 12\nTP 11 1 12\n");
    await expect(visitor.verdict).toContainText(/Wrong answer.*tick Any reading/s);
    await expect(visitor.verdict).not.toContainText("anyReading");
    await page.getByLabel("Any reading").check();
    await expect(visitor.verdict).toContainText("Accepted");
  });
});

const LANGUAGES = { javascript: "JavaScript", python: "Python", cpp: "C++" };

const PATIENT = { timeout: 300_000 };

async function judge(visitor, button, { source }, verdict) {
  await visitor.write(source);
  await visitor.button(button).click();
  await expect(visitor.verdict).toContainText(verdict, PATIENT);
  await stopExplaining(visitor.page);
}

// languages/common.spec.js has each way for a run to end, in each language.
for (const [id, name] of Object.entries(LANGUAGES)) {
  const tag = id === "javascript" ? [] : ["@languages"];
  test(`${name}: from a failing input to a program that passes it`, { tag }, async ({
    visitor,
    page,
  }) => {
    test.setTimeout(900_000);
    const listing = (title) => page.getByRole("figure", { name: title }).locator("pre");
    await visitor.chooseLanguage(name);
    await visitor.set("Time limit", 60);

    await judge(visitor, "Find a failing input", programs[id].wrong, "Wrong answer");
    const input = await listing("Failing input").textContent();
    expect(input).toMatch(/^1\n2\n\d\n\d \d\n$/);
    const { step } = check("ecosystem", input, await listing("Your program printed").textContent());
    await expect(visitor.slider).toHaveValue(String(step));
    await visitor.button("Use this input").click();
    await expect(visitor.input).toHaveValue(input);

    await judge(visitor, "Run", programs[id].right, "Accepted");
  });
}

test("each other end of a hunt has its verdict and its line", { tag: "@languages" }, async ({
  visitor,
  page,
}) => {
  test.setTimeout(900_000);
  const { crashing, uncompilable, endless, right } = programs.javascript;
  const hunt = (program, verdict) => judge(visitor, "Find a failing input", program, verdict);
  await visitor.chooseLanguage("JavaScript");
  await visitor.set("Time limit", 60);

  await hunt(crashing, "Runtime error");
  await visitor.button(`Go to line ${crashing.line}`).click();
  await expect(page.locator(".cm-activeLine")).toHaveText(
    crashing.source.split("\n")[crashing.line - 1].trim(),
  );
  await hunt(uncompilable, "Compile error");
  await expect(visitor.button(`Go to line ${uncompilable.line}`)).toBeVisible();
  await hunt(right, "No failing input found");
  await visitor.set("Time limit", 0.5);
  await hunt(endless, "Time limit");
});

test("Stop ends a run, and the next one works", async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.set("Time limit", 60);
  await visitor.write(programs.javascript.endless.source);
  await visitor.button("Find a failing input").click();
  await expect(page.locator(".status")).toContainText("Searching");
  await visitor.button("Stop").click();
  await expect(visitor.verdict).toContainText("Stopped");
  await visitor.write(`${programs.javascript.right.source}console.error("a note");`);
  await visitor.button("Run").click();
  await expect(visitor.verdict).toContainText("Accepted");
  await expect(page.getByRole("figure", { name: "Standard error" })).toContainText("a note");
});

test("a result says when it is out of date", async ({ visitor, page }) => {
  const result = page.locator(".panel.result");
  await visitor.chooseLanguage("JavaScript");
  await visitor.button("Run").click();
  await expect(visitor.verdict).toBeVisible();
  await stopExplaining(page);
  await expect(result).not.toContainText("Out of date");
  await visitor.type("1\n1\n5\n");
  await expect(result).toContainText("Out of date: the input");
  await visitor.write("throw 1");
  await expect(result).toContainText("Out of date: the code");
});

test("a file dropped on the editor becomes the code", async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.drop(visitor.editor, "// dropped");
  await expect(visitor.editor).toHaveText("// dropped");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("code is kept for each problem, and runs only on a press", async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("console.log(1);");
  await visitor.tab(PROBLEMS[1].title);
  await expect(visitor.editor).toContainText("Your turn");
  await visitor.reload();
  await visitor.tab(PROBLEMS[0].title);
  await visitor.tab("Test my solution");
  await expect(visitor.editor).toHaveText("console.log(1);");
  await expect(page.locator(".panel.result")).toHaveCount(0);
});

test("another language gets the command to copy", async ({ visitor }) => {
  await visitor.chooseLanguage("Another language");
  expect(await visitor.copied("Copy the command")).toBe("workings hunt ecosystem -- ./my-solution");
});

test("Run gives a program its input as a judge would, and says when it is past the tests", async ({
  visitor,
  page,
}) => {
  await visitor.openFile("1\r\n1\r\n\r\n5\r\n");
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(String.raw`const lines = require("fs").readFileSync(0, "utf8").split("\n");
console.log("Data Set " + lines[0] + ":\n" + (lines[2] | 0));`);
  await visitor.button("Run").click();
  await expect(visitor.verdict).toContainText("Accepted");
  await visitor.type("1\n1\n5000000000\n");
  await visitor.button("Run").click();
  await expect(page.locator(".panel.result")).toContainText(/Wrong answer.*past what is tested/s);
});

test("the time limit is the problem's own until another is set", async ({ visitor }) => {
  await visitor.chooseLanguage("JavaScript");
  for (const { title, timeLimit } of PROBLEMS) {
    await visitor.tab(title);
    await expect(visitor.setting("Time limit")).toHaveValue("");
    await expect(visitor.setting("Time limit")).toHaveAttribute("placeholder", String(timeLimit));
  }
});
