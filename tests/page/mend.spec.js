// After a verdict, the page looks for one small change that mends the program.

import { readFileSync } from "node:fs";
import { programs } from "./programs.js";
import { expect, test } from "./visitor.js";

const PATIENT = { timeout: 300_000 };
test.beforeEach(() => test.setTimeout(600_000));

for (const [language, file, line] of [
  ["C++", "harmless-stray-read.cpp", 19],
  ["Python", "prompts.py", 1],
  ["JavaScript", "misspelt.js", 20],
]) {
  test(`the line of a slip in ${language} is named, with its change folded`, async ({
    visitor,
    page,
  }) => {
    const source = readFileSync(`tests/students/wrong/ecosystem/${file}`, "utf8");
    await visitor.chooseLanguage(language);
    await visitor.write(source);
    await visitor.button("Find a failing input").click();
    const clue = page.locator(".clue", { hasText: "A change to line" }).first();
    await expect(clue).toContainText(`A change to line ${line} makes it pass all`, PATIENT);
    await expect(page.getByRole("button", { name: "Go to line" })).toHaveCount(1);
    const changed = clue.getByRole("figure", { name: "Changed" });
    await expect(changed).toBeHidden();
    await clue.getByText("Show the change").click();
    await expect(changed).toBeVisible();
    await visitor.button(`Go to line ${line}`).click();
    await expect(page.locator(".cm-activeLine")).toHaveText(source.split("\n")[line - 1]);
    expect((await visitor.saved("Save my program")).text).toBe(source);
  });
}

test("with no mend it says what it ruled out, and an edit stops the search", async ({
  visitor,
  page,
}) => {
  const source = programs.javascript.right.source.replace("Data Set", "Case");
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(source);
  await visitor.button("Run").click();
  await expect(page.locator(".panel.result")).toContainText(
    /None of .* small changes mends it/,
    PATIENT,
  );

  await visitor.write(`while (true);\n${source}`);
  await visitor.set("Time limit", 0.5);
  await visitor.button("Run").click();
  await expect(page.locator(".panel.result:not(.stale)")).toContainText("Time limit");
  await visitor.editor.press("Space");
  await expect(page.locator(".status")).toHaveCount(0);
  await expect(page.locator(".panel.result")).toContainText(/search.* was stopped/);
});
