// `<workings-player>` on someone else's page, from the plain script.

import AxeSource from "axe-core";
import { solve, trace } from "workings";
import { expect, tag, test } from "./host.js";
import { PROBLEMS } from "./visitor.js";

const TABLE = "1\nP1P2Totals\nAna11011\nTP11011\n";
const TWO_CASES = "2\n1\n7\n2\n13\n9 2\n";
const { steps } = trace("report", TABLE);

test("shows the step that its attributes name, and follows them", async ({ host }) => {
  const player = await host.show(tag("report", TABLE, 'case="1" step="4"'));
  await expect(player.locator(".sentence")).toContainText(steps[3].text);
  await expect(player.locator(".code [aria-current=true]")).toHaveText(
    PROBLEMS[2].methods[0].code[steps[3].codeLine - 1].trim(),
  );
  for (const [value, step] of [
    ["2", 2],
    ["999", steps.length],
    ["soon", 1],
  ]) {
    await player.evaluate((it, step) => it.setAttribute("step", step), value);
    await expect(player.getByRole("slider", { name: "Step" })).toHaveValue(String(step));
  }
});

test("takes a new input as text or as a property, and keeps it as text", async ({ host }) => {
  const player = await host.show(tag("ecosystem", "1\n1\n7\n"));
  await player.evaluate((it) => it.replaceChildren("1\n1\n8\n"));
  await expect(player.locator(".sentence")).toContainText("population of 8");
  await player.evaluate((it) => Object.assign(it, { input: "1\n1\n9\n" }));
  await expect(player.locator(".sentence")).toContainText("population of 9");
  await player.evaluate((it) => Object.assign(it, { input: "1\n1\n<b>\n" }));
  await expect(player.getByRole("alert")).toContainText('"<b>"');
});

test("two on a page work apart, with keys only for the one in focus", async ({ host, page }) => {
  const players = await host.show(tag("report", TABLE) + tag("ecosystem", TWO_CASES, 'case="2"'));
  const sliders = players.getByRole("slider");
  await page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("step", ({ detail }) => globalThis.heard.push(detail));
  });
  await page.keyboard.press("ArrowRight");
  await players.last().locator(".sentence").click();
  await page.keyboard.press("ArrowRight");
  await expect(sliders.last()).toHaveValue("2");
  await expect(sliders.first()).toHaveValue("1");
  expect(await page.evaluate(() => globalThis.heard)).toEqual([{ caseNumber: 2, step: 2 }]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("says what is wrong with an input or a setting, in the package's words", async ({ host }) => {
  const refusalOf = (...call) => {
    try {
      return solve(...call);
    } catch ({ line, column, message }) {
      return line ? `Line ${line}, column ${column}: ${message}` : message;
    }
  };
  const calls = [
    ["ecosystem", "1\n1\nmany\n"],
    ["report", "1\nP1Totals\nAna55\nTP66\n"],
    ["sudoku", "1"],
  ];
  const players = await host.show(calls.map((call) => tag(...call)).join(""));
  await expect(players.getByRole("alert")).toHaveText(calls.map((call) => refusalOf(...call)));
});

test("a still has the sentence and the picture, and no controls", async ({ host }) => {
  const player = await host.show(tag("report", TABLE, 'still step="4"'));
  await expect(player.locator(".sentence")).toContainText(steps[3].text);
  await expect(player.getByRole("group", { name: "Picture" })).toBeVisible();
  await expect(player.locator("button, input, select, .code")).toHaveCount(0);
});

test("ignores the host's styles, but for its own properties and the dark", async ({
  host,
  page,
}) => {
  const styles = "* { color: red; font-size: 40px } button { display: none }";
  const player = await host.show(`<style>${styles}</style>${tag("report", TABLE)}`);
  const sentence = player.locator(".sentence");
  await expect(sentence).toHaveCSS("color", "rgb(29, 33, 41)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(sentence).toHaveCSS("color", "rgb(231, 233, 237)");
  await player.evaluate((it) => it.style.setProperty("--workings-accent", "rgb(1, 2, 3)"));
  await expect(player.getByRole("button", { name: "Play" })).toHaveCSS(
    "background-color",
    "rgb(1, 2, 3)",
  );
});

test("at the end of a case it offers the next, and Play goes on to it", async ({ host }) => {
  const player = await host.show(tag("ecosystem", TWO_CASES, 'step="99"'));
  await expect(player.getByRole("button", { name: "Next case, 2 of 2" })).toBeVisible();
  await player.getByRole("button", { name: "Play" }).click();
  await expect(player.getByLabel("Case")).toHaveValue("2");
});

test("the Case box holds only a case that exists", async ({ host }) => {
  const player = await host.show(tag("ecosystem", `300\n${"1\n5\n".repeat(300)}`, 'case="999"'));
  const box = player.getByLabel("Case");
  await expect(box).toHaveValue("300");
  for (const [typed, kept] of [
    ["301", "300"],
    ["-4", "1"],
    ["7.5", "7"],
    ["", "7"],
  ]) {
    await box.fill(typed);
    await box.press("Enter");
    await expect(box).toHaveValue(kept);
    await expect(player).toHaveJSProperty("case", Number(kept));
  }
});

test.describe("with a source of its own", () => {
  const thirty = PROBLEMS[2].samples.find(({ name }) => /thirty/.test(name)).input;
  const far = trace("report", thirty).steps[299];

  test("a fetch that failed is tried again, by a button or by the next move", async ({
    host,
    page,
  }) => {
    let failures = 2;
    await page.exposeFunction("traceElsewhere", (problem, input, options) => {
      if (options.from > 1 && failures-- > 0) throw new Error("No connection.");
      return trace(problem, input, options);
    });
    const player = await host.show(tag("report", thirty));
    await player.evaluate((it, problems) => {
      it.source = { problems: () => problems, trace: globalThis.traceElsewhere };
      it.step = 1;
    }, PROBLEMS);
    await expect(player.locator("[aria-busy=false]")).toBeVisible();
    await player.getByRole("slider").fill("299");
    await expect(player.getByRole("alert")).toContainText("No connection.");
    await player.getByRole("button", { name: "Try again" }).click();
    await expect.poll(() => failures).toBe(0);
    await expect(player.getByRole("alert")).toBeVisible();
    await player.getByRole("button", { name: "Forward" }).click();
    await expect(player.locator(".sentence")).toContainText(far.text);
    await expect(player.getByRole("alert")).toHaveCount(0);
  });

  test("drawing fetches nothing", async ({ host, page }) => {
    let calls = 0;
    await page.exposeFunction("traceElsewhere", (...call) => {
      calls++;
      return trace(...call);
    });
    const player = await host.show(tag("report", TABLE));
    await player.evaluate((it, problems) => {
      it.source = { problems: () => problems, trace: globalThis.traceElsewhere };
    }, PROBLEMS);
    await page.setViewportSize({ width: 500, height: 700 });
    await player.getByRole("button", { name: "Last", exact: true }).click();
    await expect(player.locator(".sentence")).toContainText(steps.at(-1).text);
    expect(calls).toBe(1);
  });

  test("a problem with no view is drawn as its input", async ({ host }) => {
    const player = await host.show(tag("sums", "1\n20 22\n"));
    await player.evaluate((it) => {
      const step = { text: "20 + 22 = 42.", line: 2, codeLine: 0 };
      const scene = { problem: "sums", folds: [], hasAlternatives: false };
      it.source = {
        problems: () => [{ id: "sums", methods: [{ id: "add", title: "Add", code: [] }] }],
        trace: () => ({ cases: 1, total: 1, steps: [step], scene, error: null }),
      };
    });
    await expect(player.locator(".picture .current")).toContainText("20 22");
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any step, practice or overview, in the ${colorScheme}`, {
    tag: colorScheme === "dark" ? "@release" : [],
  }, async ({ host, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const tags = PROBLEMS.flatMap(({ id, methods, samples }) =>
      methods.flatMap((method) =>
        ['step="6"', "practice", "overview"].map((mode) =>
          tag(id, samples[0].input, `method="${method.id}" ${mode}`),
        ),
      ),
    );
    await host.show(tags.join(""));
    await page.addScriptTag({ content: AxeSource.source });
    const { violations } = await page.evaluate(() =>
      // Several players on one page each have a region of the same name.
      globalThis.axe.run("workings-player", { rules: { "landmark-unique": { enabled: false } } }),
    );
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  });
}
