import { decidingStep, generate, trace } from "workings";
import { expect, PROBLEMS, test } from "./visitor.js";

const [ecosystem] = PROBLEMS;
const { steps, total } = trace("ecosystem", ecosystem.samples[0].input);

test("buttons, keys and the scrubber move through the steps", async ({ visitor, page }) => {
  const expectStep = async (number) => {
    await expect(visitor.slider).toHaveValue(String(number));
    await expect(visitor.sentence).toHaveText(steps[number - 1].text);
    await expect(page.locator(".source")).toContainText(`Line ${steps[number - 1].line}:`);
  };
  await visitor.button("Last").click();
  await expectStep(total);
  await visitor.button("Back").click();
  await expectStep(total - 1);
  await visitor.button("First").click();
  await visitor.button("Forward").click();
  await expectStep(2);
  await page.keyboard.press("ArrowRight");
  await expectStep(3);
  await visitor.slider.fill("9");
  await visitor.slider.press("ArrowLeft");
  await expectStep(8);
  await visitor.input.press("ArrowLeft");
  await expectStep(8);
  await visitor.steps.getByRole("button", { name: steps[6].text }).click();
  await expectStep(7);
});

test("Space plays to the end, also after a click on a button", async ({ visitor, page }) => {
  await page.getByLabel("Speed").selectOption("64");
  await visitor.button("Forward").click();
  await page.keyboard.press("Space");
  await expect(visitor.slider).toHaveValue(String(total));
  await expect(visitor.button("Play")).toBeVisible();
});

test("Pause holds the step", async ({ visitor, page }) => {
  await page.clock.install();
  await visitor.button("Play").click();
  await visitor.button("Pause").click();
  const step = await visitor.slider.inputValue();
  await page.clock.runFor(60_000);
  await expect(visitor.slider).toHaveValue(step);
});

test("a line of the output leads to the case and step that decide it", async ({ visitor }) => {
  const input = "2\n1\n7\n2\n13\n9 2\n";
  await visitor.type(input);
  await visitor.output.click({ position: { x: 60, y: 5 * 20 + 14 } });
  await expect(visitor.casePicker).toHaveValue("2");
  await expect(visitor.slider).toHaveValue(String(decidingStep("ecosystem", input, 6).step));
  await visitor.output.press("ArrowUp");
  await expect(visitor.slider).toHaveValue(String(decidingStep("ecosystem", input, 5).step));
  await visitor.casePicker.selectOption("1");
  await expect(visitor.sentence).toContainText("population of 7");
});

test("any step of a long trace is in reach, and few are in the page", async ({ visitor }) => {
  const diet = (length) => " 1".repeat(length);
  const input = `1\n200\n${Array.from({ length: 200 }, (_, i) => 10 ** 9 / 2 ** Math.min(i, 9) + diet(i)).join("\n")}\n`;
  const far = trace("ecosystem", input, { from: 15_000, limit: 1 });
  await visitor.type(input);
  await expect(visitor.slider).toHaveAttribute("max", String(far.total));
  await visitor.slider.fill("15000");
  await expect(visitor.sentence).toHaveText(far.steps[0].text);
  await expect(visitor.steps.locator("[aria-current=step]")).toContainText(far.steps[0].text);
  expect(await visitor.steps.getByRole("button").count()).toBeLessThan(10);
});

test("the list marks dead ends and opens a folded run", async ({ visitor }) => {
  await visitor.tab("Permutation");
  await expect(visitor.steps.locator(".dead-end").first()).toContainText("✕");
  await visitor.button("Last").click();
  const fold = visitor.steps.getByRole("button", { name: "rows explained" });
  await expect(fold).toHaveAttribute("aria-expanded", "false");
  await fold.click();
  await expect(visitor.steps).toContainText("Removing 1");
});

test("in the list, Up and Down pass over closed folds, and Enter closes one", async ({
  visitor,
}) => {
  await visitor.tab("Permutation");
  const { scene } = trace("permutation", await visitor.input.inputValue());
  // The sample's two folds stand back to back.
  const [{ first }, { last }] = scene.folds;
  await visitor.slider.fill(String(first - 1));
  for (const [key, step] of [
    ["ArrowDown", last + 1],
    ["ArrowLeft", last],
    ["ArrowUp", last - 1],
    ["Enter", last - 1],
    ["ArrowUp", first - 1],
  ]) {
    await visitor.steps.press(key);
    await expect(visitor.slider).toHaveValue(String(step));
  }
});

test("the Ecosystem picture singles out the prey that limits", async ({ visitor }) => {
  const input = "1\n3\n100\n13 0\n9 1 2\n";
  await visitor.type(input);
  const feed = trace("ecosystem", input).steps.findLastIndex(({ kind }) => kind === "feed");
  await visitor.slider.fill(String(feed + 1));
  await expect(visitor.picture.locator("tr.limit > *")).toHaveText([
    "2 ◂ limits",
    "13",
    "2",
    "6",
    "",
  ]);
  await visitor.button("Last").click();
  await expect(visitor.picture.locator(".amount")).toHaveText(["94 of 100", "1 of 13", "6 of 9"]);
});

test("the Report picture shows the column that ends a branch", async ({ visitor }) => {
  const input = "1\nP1P2Totals\nAna11011\nBo235\nTP12416\n";
  await visitor.tab("Report");
  await visitor.type(input);
  const miss = trace("report", input).steps.findIndex(({ kind }) => kind === "dead-end");
  await visitor.slider.fill(String(miss + 1));
  const column = ["P1", "1", "1", "3", "12", "✕ 9 short"];
  await expect(visitor.picture.locator(".missed")).toHaveText(column);
});

for (const { id, title, samples, shapes } of PROBLEMS) {
  test(`${title} draws each kind of step of each shape`, async ({ visitor }) => {
    await visitor.tab(title);
    const generated = shapes.map(({ name }) => generate(id, { shape: name, cases: 1 }));
    for (const input of [...samples.map((sample) => sample.input), ...generated]) {
      const all = trace(id, input, { limit: 100_000, scene: false }).steps;
      await visitor.openFile(input);
      await expect(visitor.slider).toHaveAttribute("max", String(all.length));
      for (const index of new Map(all.map(({ kind }, index) => [kind, index])).values()) {
        await visitor.slider.fill(String(index + 1));
        await expect(visitor.sentence).toContainText(all[index].text);
        const drawn = await visitor.picture.innerHTML();
        expect(drawn).toMatch(/<svg|<table/);
        expect(drawn).not.toMatch(/NaN|undefined|Infinity/);
      }
    }
  });
}

for (const [width, height] of [
  [360, 740],
  [1024, 768],
  [1366, 650],
  [1920, 1080],
]) {
  test(`every picture fits its frame at ${width} × ${height}`, async ({ visitor, page }) => {
    await page.setViewportSize({ width, height });
    const overflow = () =>
      visitor.picture.evaluate((it) =>
        Math.max(it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight),
      );
    for (const { id, title } of PROBLEMS) {
      await visitor.tab(title);
      for (const shape of ["random", "largest"]) {
        const input = generate(id, { shape, cases: 1 });
        const { total } = trace(id, input, { limit: 0 });
        await visitor.openFile(input);
        await expect(visitor.slider).toHaveAttribute("max", String(total));
        for (const step of [0.3, 0.7, 0.97, 1].map((part) => Math.ceil(part * total))) {
          await visitor.slider.fill(String(step));
          await visitor.settle();
          await expect.poll(overflow, `${id} ${shape} ${step}`).toBeLessThanOrEqual(1);
        }
      }
    }
  });
}

test("says whether the answer is certain, and marks where readings differ", async ({
  visitor,
  page,
}) => {
  await visitor.tab("Report");
  await visitor.type("1\nP1P2Totals\nAna235\nTP235\n");
  await expect(page.locator(".certainty")).toContainText("only one valid answer");
  await visitor.type("1\nP1P2Totals\nAna11112\nTP11112\n");
  await page.getByText("This case has 2 valid readings").click();
  await expect(page.locator(".certainty mark")).toHaveText(["11", "1", "11", "1"]);
});
