// Nothing that a visitor types is lost, whether it is an input, an output or a program.

import { generate } from "workings";
import { expect, PROBLEMS, test } from "./visitor.js";

const MINE = "1\n1\n41\n";
const MINE_LISTED = "1 ⏎ 1 ⏎ 41";
const SAMPLE = PROBLEMS[0].samples[1];

const padded = (number, length) => `1\n1\n${number}${" ".repeat(length)}`;

test("each problem's draft survives a change of tab and a reload", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.tab("Permutation");
  await visitor.type("half typed");
  await visitor.reload();
  await expect(visitor.input).toHaveValue("half typed");
  await visitor.tab("Ecosystem");
  await expect(visitor.input).toHaveValue(MINE);
});

test("a sample offers Undo, and only what was typed is kept", async ({ visitor, page }) => {
  await visitor.sample(SAMPLE.name);
  await expect(visitor.notices).toHaveText("");
  await visitor.type(MINE);
  await visitor.sample(SAMPLE.name);
  const [notice, main] = await Promise.all(
    [".notice", "main"].map((it) => page.locator(it).boundingBox()),
  );
  expect(notice.y, "the offer covers nothing").toBeGreaterThanOrEqual(main.y + main.height);
  await visitor.button("Share").click();
  await visitor.expectTold("copied");
  await visitor.button("Undo").click();
  await expect(visitor.input).toHaveValue(MINE);
  await visitor.sample(SAMPLE.name);
  await visitor.menu("Generate");
  await visitor.button("Use this shape").click();
  await expect(visitor.input).toHaveValue(generate("ecosystem", { seed: 1 }));
  await visitor.reload();
  await expect(page.locator(".earlier")).toHaveText([/41.*\d:\d\d.*replaced by a sample/s]);
  await visitor.restore(MINE_LISTED);
  await expect(visitor.input).toHaveValue(MINE);
});

test("a double click deletes one earlier draft, and that can be undone", async ({
  visitor,
  page,
}) => {
  for (const number of [41, 42, 43]) await visitor.type(`1\n1\n${number}\n`);
  const rows = page.locator(".earlier");
  await visitor.menu("Earlier");
  await visitor.button("Delete this draft").first().dblclick();
  await expect(rows).toHaveText([/41.*replaced/s]);
  await visitor.button("Undo").click();
  await visitor.menu("Earlier");
  await visitor.button("Delete this draft").last().click();
  await visitor.reload();
  await expect(rows).toHaveText([/42/]);
});

test("My output, Any reading and the view outlast a reload", async ({ visitor, page }) => {
  await visitor.tab("Report");
  await visitor.checkOutput("typed");
  await visitor.openFile("opened", "Open a file");
  await expect(visitor.myOutput).toHaveValue("opened");
  await visitor.button("Undo").click();
  await page.getByLabel("Any reading").check();
  await visitor.tab("Test my solution");
  await visitor.reload();
  await expect(visitor.editor).toBeVisible();
  await expect(page.getByLabel("Any reading")).toBeChecked();
  await visitor.tab("Check my output");
  await expect(visitor.myOutput).toHaveValue("typed");
  await expect(visitor.verdict).toBeVisible();
});

test("code outlasts a file, the starter, a keystroke and a reload", async ({ visitor }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// typed");
  await visitor.drop(visitor.editor, "// opened");
  await expect(visitor.editor).toHaveText("// opened");
  await visitor.starter();
  await visitor.editor.press("x");
  await visitor.reload();
  for (const code of ["// typed", "// opened"]) {
    await visitor.restore(code, "solution");
    await expect(visitor.editor).toHaveText(code);
  }
});

test("code outlasts the starter in two windows", async ({ visitor }) => {
  await visitor.chooseLanguage("JavaScript");
  const other = await visitor.secondWindow();
  await visitor.write("// mine");
  await expect(other.editor).toHaveText("// mine");
  await other.starter();
  await visitor.starter();
  await visitor.reload();
  await visitor.restore("// mine", "solution");
  await expect(visitor.editor).toHaveText("// mine");
});

test("a window says when another replaces its draft, and keeps it", async ({ visitor }) => {
  const other = await visitor.secondWindow();
  await visitor.type(MINE);
  await expect(other.input).toHaveValue(MINE);
  await other.paste(other.input, "1\n1\n5\n");
  await expect(visitor.notices).toContainText("Another window");
  await expect(visitor.button("Undo")).toBeVisible();
  await expect(visitor.input).toHaveValue(MINE);
  await visitor.reload();
  await expect(visitor.input).toHaveValue("1\n1\n5\n");
  await visitor.restore(MINE_LISTED);
  await expect(visitor.input).toHaveValue(MINE);
});

test("works with storage blocked, and says that it isn't saving", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await visitor.reload();
  await visitor.type(MINE);
  await expect(visitor.output).toHaveValue("Data Set 1:\n41\n");
  await expect(visitor.notices).toContainText("isn't saving");
  await visitor.sample(SAMPLE.name);
  await visitor.restore(MINE_LISTED);
  await expect(visitor.input).toHaveValue(MINE);
});

test("an input too large to store doesn't cost the draft before it", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.openFile(padded(7, 12e6));
  await expect(visitor.output).toHaveValue("Data Set 1:\n7\n");
  await expect(visitor.notices).toContainText("isn't saving your Ecosystem input");
  await visitor.reload();
  await expect(visitor.input).toHaveValue(MINE);
});

test("a second large file is saved in place of the first, and typed drafts stay", async ({
  visitor,
}) => {
  await visitor.type(MINE);
  for (const number of [7, 8]) {
    await visitor.openFile(padded(number, 3e6));
    await expect(visitor.output).toHaveValue(`Data Set 1:\n${number}\n`);
  }
  await expect(visitor.notices).toContainText("lasts only until a reload");
  await expect(visitor.notices).not.toContainText("isn't saving");
  await visitor.reload();
  await expect(visitor.output).toHaveValue("Data Set 1:\n8\n");
  await visitor.restore(MINE_LISTED);
  await expect(visitor.input).toHaveValue(MINE);
});

test("a paste too large for the text area offers Undo", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.paste(visitor.input, padded(7, 100_000));
  await expect(visitor.output).toHaveValue("Data Set 1:\n7\n");
  await visitor.button("Undo").click();
  await expect(visitor.input).toHaveValue(MINE);
});

test("a window with an unsaved input keeps what another has typed", async ({ visitor }) => {
  await visitor.openFile(padded(7, 12e6));
  await expect(visitor.notices).toContainText("isn't saving");
  const other = await visitor.secondWindow();
  await other.type(MINE);
  await other.page.close();
  await visitor.sample(SAMPLE.name);
  await visitor.reload();
  await visitor.restore(MINE_LISTED);
  await expect(visitor.input).toHaveValue(MINE);
});

test("an idle window leaves a link's place alone", async ({ visitor, page }) => {
  await visitor.sample(SAMPLE.name);
  await visitor.button("Practice").click();
  const link = await visitor.copied("Share");
  await visitor.button("Practice").click();
  await visitor.sample(PROBLEMS[0].samples[0].name);
  const idle = await visitor.secondWindow();
  await page.goto(link);
  await expect(idle.input).toHaveValue(SAMPLE.input);
  await idle.settle();
  await page.reload();
  await expect(visitor.button("Practice")).toHaveAttribute("aria-pressed", "true");
});
