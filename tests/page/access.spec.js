import { stopExplaining } from "./explaining.js";
import { expect, expectAccessible, PROBLEMS, test } from "./visitor.js";

// Contrast depends on the colours and overflow on the width, so two pairs cover all four.
const LOOKS = [
  { colorScheme: "light", width: 1280, stepOf: () => 4 },
  { colorScheme: "dark", width: 360, stepOf: (last) => last - 2 },
];

for (const { colorScheme, width, stepOf } of LOOKS) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("has no axe violation and no sideways scroll", async ({ visitor, page }) => {
      test.slow();
      await page.getByText("The problem, with hints").click();
      await page.getByText("A solution in Python").click();
      await expectAccessible(page);
      await visitor.button("Close, and watch it being solved").click();
      for (const { title } of PROBLEMS) {
        await visitor.tab(title);
        await expect(visitor.overview).toBeVisible();
        await expectAccessible(page);
        const last = Number(await visitor.slider.getAttribute("max"));
        await visitor.slider.fill(String(stepOf(last)));
        await expectAccessible(page);
      }
      await visitor.checkOutput("P1 Totals");
      await visitor.menu("Generate");
      await expectAccessible(page);
      await visitor.type("1\nP1Totals\n?");
      await visitor.chooseLanguage("JavaScript");
      await visitor.button("Find a failing input").click();
      await expect(visitor.verdict).toBeVisible();
      await stopExplaining(page);
      await expectAccessible(page);
    });
  });
}

test("the whole page fits a laptop's window of 1366 × 650", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const expectToFit = async () => {
    for (const part of [visitor.input, visitor.output, visitor.slider, visitor.picture]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
  };
  for (const { title } of PROBLEMS) {
    await visitor.tab(title);
    await visitor.checkOutput("1 2 3");
    await expect(visitor.verdict).toBeVisible();
    await expectToFit();
  }
});

test("every control is 44 px tall on a phone", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visitor.type("1 1 5");
  await visitor.type("1 1 x");
  for (const title of ["Check my output", "Test my solution"]) {
    await visitor.tab(title);
    const small = await page.evaluate(() =>
      [...document.querySelectorAll("button, select, summary, input[type=number]")]
        .filter((control) => control.checkVisibility() && control.offsetHeight < 44)
        .map((control) => control.outerHTML),
    );
    expect(small).toEqual([]);
  }
});

test("works by keyboard alone", async ({ visitor, page }) => {
  const tabTo = async (target) => {
    const isFocused = () => target.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 30 && !(await isFocused()); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(visitor.input).toHaveValue(PROBLEMS[1].samples[0].input);
  const { name, input } = PROBLEMS[1].samples[1];
  await tabTo(page.locator("summary", { hasText: "Samples" }));
  await page.keyboard.press("Enter");
  await tabTo(visitor.button(name));
  await page.keyboard.press("Enter");
  await expect(visitor.input).toHaveValue(input);
  await visitor.settle();
  await tabTo(visitor.button("Forward"));
  await page.keyboard.press("Space");
  await expect(visitor.slider).toHaveValue("2");
});
