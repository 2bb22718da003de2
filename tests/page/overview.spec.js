// What the crate's overview looks like, and how a reader moves between it and the steps.

import { generate, overview, trace } from "workings";
import { test as onHost, tag } from "./host.js";
import { expect, PROBLEMS, test } from "./visitor.js";

const [ecosystem, permutation, report] = PROBLEMS;

test("the page opens on the overview, whose items lead to their steps", async ({
  visitor,
  page,
}) => {
  const { input } = ecosystem.samples[0];
  const { steps } = trace("ecosystem", input);
  const { species, links } = overview("ecosystem", input);
  const expectStep = async (number) => {
    await expect(visitor.sentence).toHaveText(steps[number - 1].text);
    await expect(visitor.overview).toHaveCount(0);
  };
  await visitor.overview.getByRole("button", { name: "for want of species 1" }).press("Enter");
  await expectStep(species[2].feedStep);
  await page.keyboard.press("ArrowRight");
  await visitor.reload();
  await expectStep(species[2].feedStep + 1);
  await visitor.button("Overview").click();
  await visitor.overview.getByText("× 8 = 200").click();
  await expectStep(links[1].step);

  await visitor.sample(ecosystem.samples[1].name);
  await visitor.casePicker.selectOption("2");
  await expect(visitor.overview.getByRole("row")).toHaveCount(4);
  const link = await visitor.copied("Share");
  await visitor.button("Play").click();
  await expect(visitor.sentence).toBeVisible();
  await page.goto(link);
  await expect(visitor.overview.getByRole("row")).toHaveCount(4);
  await visitor.button("Practice").click();
  await expect(visitor.overview).toHaveCount(0);
  await expect(visitor.button("Overview")).toHaveCount(0);
});

onHost("each problem's table reads as its answer does", async ({ host }) => {
  const players = await host.show(
    PROBLEMS.map(({ id, samples }) => tag(id, samples[0].input, "overview")).join(""),
  );
  const row = (problem, name) => players.nth(PROBLEMS.indexOf(problem)).getByRole("row", { name });
  await expect(row(ecosystem, /^3 /)).toHaveAccessibleName(
    "3 40 15 for want of species 1: 200 left ÷ 8 each → 25 fed 20 12 by species 4 8 by species 5 5",
  );
  await expect(row(permutation, "row 1").getByRole("cell")).toHaveText([..."415253", "lost 5"]);
  await expect(row(report, "Mira 22729")).toContainText("P1 always misses");
  await expect(row(report, "P1 sums to 56, not 26").getByRole("cell")).toContainText([
    "33",
    "3",
    "36",
  ]);
  await expect(players.last().locator("li.undone li")).toHaveText([
    /at most 6, not 26/,
    /at least 36, not 26/,
  ]);
});

onHost("the largest cases are drawn with folds, and those with no answer too", async ({ host }) => {
  const player = await host.show(tag("report", report.samples[0].input, "overview"));
  const sizes = { ecosystem: 100, permutation: 300, report: 4 };
  const shapes = { ecosystem: "huge-numbers", permutation: "runs", report: "many-splits" };
  const unsolved = {
    permutation: "1\n4\n1 2 3\n1 2 3\n1 2 3\n3 2 1\n",
    report: "1\nP1Totals\nAl11\nBo12\nTP22\n",
  };
  for (const { id, methods } of PROBLEMS) {
    const largest = generate(id, { shape: shapes[id], size: sizes[id], cases: 1 });
    for (const input of [largest, unsolved[id]].filter(Boolean)) {
      for (const { id: method } of methods) {
        await player.evaluate((it, settings) => void Object.assign(it, settings), {
          problem: id,
          input,
          method,
        });
        const region = player.getByRole("region", { name: "Overview" });
        await expect(region).toContainText(overview(id, input, { method }).summary);
        const items = region.locator("[data-step]");
        const before = await items.count();
        expect(before, "what is routine is folded").toBeLessThan(1000);
        if (input === largest) {
          await region.locator("summary").first().click();
          await expect.poll(() => items.count()).toBeGreaterThan(before);
        }
        expect(await region.innerHTML()).not.toMatch(/NaN|undefined|Infinity|null/);
      }
    }
  }
});
