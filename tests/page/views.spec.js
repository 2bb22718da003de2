// Reading, watching and writing: one state, and what each view shows.

import { check, trace } from "workings";
import { programs } from "./programs.js";
import { expect, PROBLEMS, test } from "./visitor.js";

const MINE = "1\n1\n41\n";
const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);

async function findFailure(visitor) {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(programs.javascript.wrong.source);
  await visitor.button("Find a failing input").click();
  const listing = (name) => visitor.page.getByRole("figure", { name }).locator("pre").textContent();
  return { input: await listing("Failing input"), output: await listing("Your program printed") };
}

test("a reload and the address keep the view, whatever another window does", {
  tag: "@languages",
}, async ({ visitor, page }) => {
  await expect(visitor.slider).toBeVisible();
  await expect(visitor.myOutput).toBeHidden();
  const other = await visitor.secondWindow();
  await visitor.tab("Report");
  const views = [
    [() => visitor.toggleStatement(), (it) => it.statement, "read"],
    [() => visitor.tab("Test my solution"), (it) => it.editor, "write"],
    [() => visitor.tab("Check my output"), (it) => it.myOutput, "check"],
  ];
  for (const [open, partOf, name] of views) {
    await open();
    expect(page.url()).toBe(`${visitor.url}#report/${name}`);
    await other.arrive("#ecosystem/watch");
    await visitor.reload();
    await expect(partOf(visitor)).toBeVisible();
    await other.page.goto(page.url());
    await expect(partOf(other)).toBeVisible();
    await expect(other.input).toHaveValue(PROBLEMS[2].samples[0].input);
  }
});

test("Back undoes a press on a tab or the statement, and nothing else", async ({
  visitor,
  page,
}) => {
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await visitor.tab("Report");
  await visitor.tab("Check my output");
  await visitor.type("1\nP1Totals\nAl11\nTP11\n");
  await visitor.button("Forward").click();
  await visitor.toggleStatement();
  expect(await entries()).toBe(before + 3);
  await page.goBack();
  await expect(visitor.myOutput).toBeVisible();
  await expect(visitor.slider).toHaveValue("2");
  await page.goBack();
  await page.goBack();
  await expect(visitor.input).toHaveValue(PROBLEMS[0].samples[0].input);
  await page.goForward();
  await expect(visitor.output).toHaveValue(/Al 1 1/);
});

test("a link that is shared from the statement opens on the statement", async ({
  visitor,
  page,
}) => {
  await visitor.toggleStatement();
  const link = await visitor.copied("Share");
  await visitor.toggleStatement();
  await page.goto(link);
  await expect(visitor.statement).toBeVisible();
  await expect(visitor.slider).toBeHidden();
});

test("a statement leaves no player behind it, and a pasted link brings one", async ({
  visitor,
  page,
}) => {
  await visitor.slider.fill("3");
  await expect(visitor.sentence).toContainText(
    trace("ecosystem", PROBLEMS[0].samples[0].input).steps[2].text,
  );
  const link = await visitor.copied("Share");
  await visitor.slider.fill("2");
  await visitor.toggleStatement();
  await expect(page.getByText("Export")).toHaveCount(0);
  await visitor.statement.press("Space");
  await visitor.statement.press("ArrowRight");
  await visitor.toggleStatement();
  await expect(visitor.button("Play")).toBeVisible();
  await expect(visitor.slider).toHaveValue("2");
  await visitor.toggleStatement();
  await page.goto(link);
  await expect(visitor.slider).toHaveValue("3");
});

test("closing the statement on a phone leads to the player, with the focus", async ({
  visitor,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visitor.toggleStatement();
  await visitor.button("Close, and watch it being solved").press("Enter");
  await expect(visitor.slider).toBeInViewport();
  await expect(page.getByRole("region", { name: "Player" })).toBeFocused();
});

test("a newcomer gets 25 lines of Python beside the statement, and downloads nothing yet", async ({
  visitor,
  page,
}) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 1366, height: 768 });
  await visitor.tab("Test my solution");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("python");
  await expect(visitor.statement).toBeInViewport({ ratio: 1 });
  await expect(visitor.setting("Seed")).toBeHidden();
  const heightOf = async (selector) => (await page.locator(selector).first().boundingBox()).height;
  expect((await heightOf(".cm-scroller")) / (await heightOf(".cm-line"))).toBeGreaterThan(25);

  await visitor.type("1\n1\nx\n");
  await expect(visitor.alert).toBeInViewport({ ratio: 1 });
  const [error, panel] = [
    await visitor.alert.boundingBox(),
    await page.locator(".input").boundingBox(),
  ];
  expect(error.y + error.height).toBeLessThan(panel.y + panel.height);
  expect(await pageHeight(page)).toBe(768);
  expect(fetched.join()).not.toContain("runtimes/");
});

test("a starter opens with its Your turn line in view", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 360, height: 420 });
  await visitor.tab("Report");
  await visitor.chooseLanguage("JavaScript");
  const isInView = () =>
    visitor.editor.getByText("Your turn").evaluate((comment) => {
      const [line, box] = [comment, comment.closest(".cm-scroller")].map((it) =>
        it.getBoundingClientRect(),
      );
      return line.top >= box.top && line.bottom <= box.bottom;
    });
  await expect.poll(isInView).toBe(true);
  await visitor.write("// mine");
  await visitor.starter();
  await expect.poll(isInView).toBe(true);
});

test("a failure takes the statement's place, with its step, and leaves the Input", async ({
  visitor,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visitor.type(MINE);
  const { input, output } = await findFailure(visitor);
  const { step } = check("ecosystem", input, output);
  await expect(visitor.sentence).toContainText(trace("ecosystem", input).steps[step - 1].text);
  await expect(visitor.sentence).toBeInViewport();
  await expect(visitor.statement).toBeHidden();
  await expect(visitor.input).toHaveValue(MINE);
  await expect(visitor.input).toBeInViewport({ ratio: 1 });
  expect(await pageHeight(page)).toBe(768);

  await visitor.toggleStatement();
  await expect(visitor.statement).toBeVisible();
  await expect(visitor.editor).toBeVisible();
  await visitor.button("Run").click();
  await expect(visitor.verdict).toContainText("Accepted");
});

test("a program is saved, and shared with its failing input", async ({ visitor, page }) => {
  const { source } = programs.javascript.wrong;
  const { input } = await findFailure(visitor);
  expect(await visitor.saved("Save my program")).toEqual({ name: "ecosystem.js", text: source });
  const link = await visitor.copied("Share my program");
  await visitor.expectTold("the failing input");
  expect(link).toContain("#v3.");
  await visitor.write("// since then");
  await page.goto(link);
  await expect(visitor.input).toHaveValue(input);
  await expect(visitor.verdict).toHaveCount(0);
  expect((await visitor.saved("Save my program")).text).toBe(source);
});

test("a file dropped on the writing view is a program, unless it is meant as the Input", async ({
  visitor,
  page,
}) => {
  await visitor.type(MINE);
  await visitor.tab("Test my solution");
  await visitor.drop(visitor.statement, "# dropped");
  await expect(visitor.editor).toHaveText("# dropped");
  await visitor.drop(visitor.input, "// dropped", "Main.JS");
  await expect(visitor.editor).toHaveText("// dropped");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("javascript");
  await expect(visitor.input).toHaveValue(MINE);
  await visitor.drop(visitor.input, "1\n1\n7\n");
  await expect(visitor.input).toHaveValue("1\n1\n7\n");
  await visitor.drop(visitor.editor, "1\n1\n8\n", "test.in");
  await expect(visitor.input).toHaveValue("1\n1\n8\n");
  await expect(visitor.editor).toHaveText("// dropped");
});
