import { generate } from "workings";
import { expect, PROBLEMS, test } from "./visitor.js";

test("solves as you type", async ({ visitor }) => {
  await visitor.input.clear();
  await visitor.input.pressSequentially("1\n2\n13\n9 2");
  await expect(visitor.output).toHaveValue("Data Set 1:\n1\n6\n");
  await expect(visitor.alert).toHaveCount(0);
});

test("an error names its line, takes the caret there and clears once mended", async ({
  visitor,
  page,
}) => {
  await visitor.type("1\r\n2\r\n13\r\n9 x\r\n");
  await expect(visitor.alert).toContainText("Line 4, column 3");
  await expect(visitor.output).toHaveValue("");
  await expect(visitor.overview.or(visitor.steps)).toHaveCount(0);
  await visitor.alert.click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("2");
  await expect(visitor.output).toHaveValue("Data Set 1:\n1\n6\n");
  await expect(visitor.alert).toHaveCount(0);
});

test("a paste for another problem is offered there, and that tab's draft is kept", async ({
  visitor,
}) => {
  const [mine, pasted] = ["1\nP1Totals\nAl11\nTP11\n", "1\nP1Totals\nBo55\nTP55\n"];
  await visitor.tab("Report");
  await visitor.type(mine);
  await visitor.tab("Ecosystem");
  await visitor.type(pasted);
  await visitor.button("Open it as Report").click();
  await expect(visitor.output).toHaveValue(/Bo 5 5/);
  await expect(visitor.overview).toContainText("Bo");
  await visitor.restore("Al11");
  await expect(visitor.input).toHaveValue(mine);
});

test("a report with no reading shows its search", async ({ visitor }) => {
  await visitor.tab("Report");
  await visitor.type("2\nP1Totals\nAl11\nTP11\nP1P2Totals\nAna11011\nTP2911\n");
  await expect(visitor.alert).toContainText("Line 7");
  await expect(visitor.casePicker).toHaveValue("2");
  await expect(visitor.overview).toContainText("P1 sums to 11, not 2");
});

test("a strict judge's objections are notes that don't block solving", async ({
  visitor,
  page,
}) => {
  await visitor.type("1 2 13 9 2");
  await expect(visitor.output).toHaveValue("Data Set 1:\n1\n6\n");
  await expect(page.locator(".notes")).toContainText("Line 1");
  await expect(visitor.alert).toHaveCount(0);
});

test("generates a shape with a size and a seed", async ({ visitor, page }) => {
  await visitor.tab("Permutation");
  await visitor.menu("Generate");
  await page.getByLabel("Shape").selectOption("runs");
  await page.getByLabel("Size").fill("9");
  await page.getByLabel("Cases").fill("2");
  await page.getByLabel("Seed").fill("7");
  await visitor.button("Use this shape").click();
  const expected = generate("permutation", { shape: "runs", size: 9, cases: 2, seed: 7 });
  await expect(visitor.input).toHaveValue(expected);
});

test("a size that can't be generated is refused and loses nothing", async ({ visitor, page }) => {
  await visitor.type("1\n1\n5\n");
  await visitor.menu("Generate");
  await page.getByLabel("Size").fill("999999");
  await visitor.button("Use this shape").click();
  await expect(visitor.notices).toContainText(/4,?000/);
  await expect(visitor.input).toHaveValue("1\n1\n5\n");
  await visitor.type("1\n1\n6\n");
  await expect(visitor.notices).toHaveText("");
});

test("a newer input cancels a solve that never ends", async ({ visitor, page }) => {
  const [worker] = page.workers();
  await worker.evaluate(() => {
    TextEncoder.prototype.encodeInto = () => {
      for (;;);
    };
  });
  await visitor.input.fill("1\n1\n5\n");
  await expect(page.locator(".output")).toHaveAttribute("aria-busy", "true");
  await visitor.type("1\n1\n6\n");
  await expect(visitor.output).toHaveValue("Data Set 1:\n6\n");
  await expect.poll(() => page.workers()).not.toContain(worker);
});

test("input is shown as text, never as markup", async ({ visitor, page }) => {
  await visitor.type("1\n1\n<b>5</b>\n");
  await expect(visitor.alert).toContainText("<b>5</b>");
  await visitor.type("1\n1\n5\n");
  await visitor.checkOutput("Data Set 1:\n<img/src=x>\n");
  await expect(visitor.verdict).toContainText("<img/src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("an input that is being generated arrives after a change of tab", async ({
  visitor,
  page,
}) => {
  await visitor.menu("Generate");
  // Both clicks are in one task, so the input can't be ready before the second.
  await visitor.button("Use this shape").evaluate((button) => {
    button.click();
    document.querySelector("[aria-label=Problem] [role=tab]:last-child").click();
  });
  await visitor.expectTold("on the Ecosystem tab");
  await expect(page.getByRole("tab", { name: "Ecosystem" })).toHaveAttribute(
    "aria-selected",
    "false",
  );
  await visitor.tab("Ecosystem");
  await expect(visitor.input).toHaveValue(generate("ecosystem", { seed: 1 }));
});

test("a keystroke costs one survey, one trace and one overview", async ({ visitor, page }) => {
  const [worker] = page.workers();
  await worker.evaluate(() =>
    addEventListener("message", ({ data }) => self.calls?.push(data.path[0])),
  );
  for (const { title } of PROBLEMS) {
    await visitor.tab(title);
    await visitor.input.press("ControlOrMeta+End");
    await worker.evaluate(() => {
      self.calls = [];
    });
    await visitor.input.press("Enter");
    await visitor.settle();
    expect(await worker.evaluate(() => self.calls), title).toEqual(["open", "trace", "overview"]);
  }
});

test("Output is read by keyboard from its top, whatever another tab showed", async ({
  visitor,
}) => {
  const scrolled = () => visitor.output.evaluate((area) => area.scrollTop);
  await visitor.tab("Report");
  await visitor.type(generate("report", { cases: 20 }));
  await visitor.tab("Ecosystem");
  await visitor.type(generate("ecosystem", { size: 3, cases: 20 }));
  await visitor.output.focus();
  expect(await scrolled()).toBe(0);
  await visitor.output.press("End");
  await expect(visitor.casePicker).toHaveValue("20");
  await visitor.output.press("Home");
  await expect(visitor.casePicker).toHaveValue("1");
  await expect.poll(scrolled).toBe(0);
  await visitor.output.press("End");
  await expect.poll(scrolled).toBeGreaterThan(0);
  await visitor.tab("Report");
  expect(await scrolled()).toBe(0);
});

const OLD_BROWSERS = {
  WebAssembly: () => delete globalThis.WebAssembly,
  SIMD: () => Object.assign(WebAssembly, { validate: () => false }),
};
for (const [feature, remove] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told what it needs`, async ({ visitor, page }) => {
    await page.addInitScript(remove);
    await page.reload();
    await expect(visitor.alert).toContainText("needs WebAssembly with SIMD");
  });
}
