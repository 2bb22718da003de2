// At every step of every sample, the reader can see what the step is about.

import { generate } from "workings";
import { test as onHost, tag } from "./host.js";
import { expect, PROBLEMS, test } from "./visitor.js";

/**
 * Runs in the page. Visits `most` steps of each case by each method, and lists what is cut off.
 * With `isOnScreen`, the window's edge counts too.
 */
async function cutOff(player, { cases, methods, most, isOnScreen }) {
  const root = player.shadowRoot;
  const faults = new Set();
  const frame = () => new Promise(requestAnimationFrame);
  const go = async (settings) => {
    Object.assign(player, settings);
    await player.updateComplete;
    while (root.querySelector("[aria-busy=true]")) await frame();
  };
  const picture = () => root.querySelector(".picture");
  const mustLieIn = (box, selector, place) => {
    const outer = box.getBoundingClientRect();
    const bottom = isOnScreen ? Math.min(outer.bottom, innerHeight) : outer.bottom;
    for (const element of box.querySelectorAll(selector)) {
      const it = element.getBoundingClientRect();
      const past = Math.max(
        outer.top - it.top,
        it.bottom - bottom,
        outer.left - it.left,
        it.right - outer.right,
      );
      if (past > 1) faults.add(`${place}: ${selector} is ${Math.round(past)} px out`);
    }
  };
  for (const method of methods) {
    for (let number = 1; number <= cases; number++) {
      await go({ method, case: number, step: 1, overview: false });
      const total = Number(root.querySelector("[type=range]").max);
      for (let visit = 1; visit <= Math.min(total, most); visit++) {
        const height = picture().clientHeight;
        await go({ step: total > most ? Math.ceil((visit * total) / most) : visit });
        // A longer sentence takes room from the picture, which is then drawn again.
        if (visit === 1 || picture().clientHeight !== height) await frame().then(frame);
        const place = `${method}, case ${number}, step ${player.step}`;
        mustLieIn(picture(), "table, svg, ul, .current", place);
        const list =
          root.querySelector(".steps") ?? player.listHost.shadowRoot.querySelector(".steps");
        mustLieIn(list, "[aria-current=step]", place);
        mustLieIn(
          root.querySelector(".sheet"),
          ".sentence, .picture, .steps, .code li, .bar *:not(option, [hidden])",
          place,
        );
        const row = list.querySelector("[aria-current=step]");
        if (/NaN|undefined|Infinity/.test(picture().innerHTML))
          faults.add(`${place}: a value is missing`);
        if (row.scrollWidth > row.clientWidth) faults.add(`${place}: the list cuts its sentence`);
      }
    }
  }
  return [...faults].slice(0, 8);
}

const walk = (player, { methods }, input, options) =>
  player.evaluate(cutOff, {
    cases: Number.parseInt(input, 10),
    methods: methods.map(({ id }) => id),
    ...options,
  });

for (const [width, height, tier] of [
  [1366, 650, []],
  [360, 740, "@release"],
]) {
  test(`every step of every sample is in view at ${width} × ${height}`, { tag: tier }, async ({
    visitor,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const problem of PROBLEMS) {
      await visitor.tab(problem.title);
      for (const { name, input } of problem.samples) {
        await visitor.type(input);
        const options = { most: Number.POSITIVE_INFINITY, isOnScreen: width > 1000 };
        expect
          .soft(await walk(page.locator("workings-player"), problem, input, options), name)
          .toEqual([]);
      }
    }
  });
}

for (const size of [
  "width: 320px",
  "width: 640px",
  "width: 885px; height: 560px",
  "width: 1200px; height: 980px",
]) {
  onHost(`generated cases fit a box of ${size}`, { tag: "@release" }, async ({ host }) => {
    for (const problem of PROBLEMS) {
      for (const shape of ["random", "largest"]) {
        const input = generate(problem.id, { shape, cases: 1 });
        const player = await host.show(tag(problem.id, input, `style="${size}"`));
        expect
          .soft(await walk(player, problem, input, { most: 6 }), `${problem.id} ${shape}`)
          .toEqual([]);
      }
    }
  });
}

test("on a phone, the player's controls are tall enough for a finger", async ({
  visitor,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visitor.tab("Permutation");
  await visitor.button("Forward").click();
  const controls = page
    .locator("workings-player")
    .locator("button, select, input")
    .filter({ visible: true });
  const heights = await controls.evaluateAll((all) => all.map((it) => it.offsetHeight));
  expect(heights.length).toBeGreaterThan(8);
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
});
