import { decidingStep, trace } from "workings";
import { expect, PROBLEMS, test } from "./visitor.js";

const [ecosystem, permutation] = PROBLEMS;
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
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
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

test("in the list, Up and Down pass over closed folds, and Enter closes one", async ({
  visitor,
}) => {
  await visitor.tab("Permutation");
  await visitor.page.getByLabel("Method").selectOption("column-sums");
  await expect(visitor.steps.locator(".dead-end").first()).toContainText("✕");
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
  const column = ["limits", "13 of 13", "2", "13", "2", "6", ""];
  await expect(visitor.picture.locator(".missed")).toHaveText(column);
  await visitor.button("Last").click();
  await expect(visitor.picture.locator(".amount")).toHaveText(["94 of 100", "1 of 13", "6 of 9"]);
});

test("of a large ecosystem, a phone shows the eater, its prey and the one that limits", async ({
  visitor,
  page,
}) => {
  await page.setViewportSize({ width: 340, height: 740 });
  const plants = Array.from({ length: 29 }, (_, at) => `${at === 1 ? 3 : 50}${" 0".repeat(at)}`);
  const input = `1\n30\n${plants.join("\n")}\n9${" 1".repeat(29)}\n`;
  await visitor.type(input);
  const eat = trace("ecosystem", input).steps.findLastIndex(({ prey }) => prey === 20);
  await visitor.slider.fill(String(eat + 1));
  const line = (name) => visitor.picture.getByRole("row", { name }).getByRole("cell");
  await expect(line("Species")).toHaveText(["2", "19", "20", "21", "30"]);
  await expect(line("Eaten")).toHaveText(["3", "3", "3", "", ""]);
  await expect(visitor.picture).toContainText("5 of 30 species");
});

test("the Report picture cuts the digits, and lists only the splits found so far", async ({
  visitor,
}) => {
  const input = "1\nP1P2Totals\nAna11112\nTP11112\n";
  await visitor.tab("Report");
  await visitor.type(input);
  const split = trace("report", input).steps.findIndex(({ kind }) => kind === "split");
  await visitor.slider.fill(String(split + 1));
  const afterCuts = visitor.picture.locator(".digits :is(:nth-child(2), :nth-child(4))");
  await expect(afterCuts).toContainClass(["cut", "cut total"]);
  await expect(visitor.picture.locator(".cut")).toHaveCount(2);
  await expect(visitor.picture.getByRole("listitem")).toHaveText([/1 \+ 11 = 12/]);
  await visitor.button("Forward").click();
  await expect(visitor.picture.getByRole("listitem")).toHaveText([/1 \+ 11/, /11 \+ 1 /]);
});

test("the Report picture shows the column that ends a branch", async ({ visitor }) => {
  const input = "1\nP1P2Totals\nAna11011\nBo235\nTP12416\n";
  await visitor.tab("Report");
  await visitor.type(input);
  const miss = trace("report", input).steps.findIndex(({ kind }) => kind === "dead-end");
  await visitor.slider.fill(String(miss + 1));
  const column = ["P1", "1", "2", "1", "3", "12", "✕ 9 short"];
  await expect(visitor.picture.locator(".missed")).toHaveText(column);
});

test("marks where the valid answers differ, if there are several", async ({ visitor, page }) => {
  await visitor.tab("Report");
  await visitor.type("1\nP1P2Totals\nAna235\nTP235\n");
  await expect(page.getByText("valid answer")).toHaveCount(0);
  await visitor.type("1\nP1P2Totals\nAna11112\nTP11112\n");
  await page.getByText("Compare the valid answers").click();
  const marks = page.getByRole("group", { name: "Valid answers" }).locator("mark");
  await expect(marks).toHaveText(["11", "1", "11", "1"]);
});

test("Permutation opens on reinsertion, and counts the steps of each method", async ({
  visitor,
  page,
}) => {
  await visitor.tab("Permutation");
  const input = await visitor.input.inputValue();
  const [bySums, byReinsertion] = permutation.methods.map(({ id }) =>
    trace("permutation", input, { method: id }),
  );
  const select = page.getByLabel("Method");
  await expect(select).toHaveValue("reinsertion");
  await expect(select.locator("option")).toHaveText([
    `Column sums, ${bySums.total} steps`,
    `Reinsertion, ${byReinsertion.total} steps`,
  ]);
  await select.selectOption("column-sums");
  await expect(visitor.steps).toContainText(bySums.steps[0].text);
  await visitor.reload();
  await expect(select).toHaveValue("column-sums");
});

test("a case too large for reinsertion is shown by column sums, with the reason", async ({
  visitor,
  page,
}) => {
  await visitor.tab("Permutation");
  await visitor.openFile(
    `1\n301\n${`${Array.from({ length: 300 }, (_, at) => at + 1).join(" ")}\n`.repeat(301)}`,
  );
  await expect(visitor.notices).toContainText("n = 300");
  await expect(page.getByLabel("Method")).toHaveValue("column-sums");
  await expect(page.getByLabel("Method")).toContainText("Reinsertion, too large");
});

test("reinsertion shows which values rise, and the row that a deletion meets", async ({
  visitor,
}) => {
  const input = "1\n3\n2 1\n1 2\n2 1\n";
  await visitor.tab("Permutation");
  await visitor.type(input);
  const { steps } = trace("permutation", input, { method: "reinsertion" });
  const numberOf = (wanted) => String(steps.findIndex(wanted) + 1);
  await visitor.slider.fill(numberOf((it) => it.value === 2 && it.place === 3));
  const working = visitor.picture.locator("tfoot .value");
  await expect(working).toHaveText(["2", "1", "", "+1", "", "", "3", "1", "2"]);
  await visitor.slider.fill(numberOf((it) => it.kind === "meet" && it.values.join("") === "312"));
  await expect(visitor.picture.locator("tr.current")).toHaveText(/row 2\s*1\s*2\s*✓/);
  await expect(working).toHaveText([..."312", ..."312", ..."12", ""]);
});

test("column sums marks the cells that show each of the two values", async ({ visitor, page }) => {
  await visitor.tab("Permutation");
  await page.getByLabel("Method").selectOption("column-sums");
  await visitor.settle();
  const { steps, scene } = trace("permutation", await visitor.input.inputValue());
  const { values, explains } = scene.attempts.at(-1);
  for (const column of [1, 3, 5]) {
    await visitor.slider.fill(String(steps.findLastIndex((it) => it.column === column) + 1));
    // A row shows the next value if it lost one of those up to this column.
    const lostEarly = values.slice(0, column).map((value) => explains[value - 1]);
    const kinds = scene.rows.map((_, index) =>
      lostEarly.includes(index + 1) ? "filled" : "boxed",
    );
    await expect(visitor.picture.locator(".grid tbody b")).toHaveClass(kinds);
  }
});
