// "Step through my program", on mistakes that Python programmers make.

import { programs } from "./programs.js";
import { expect, expectAccessible, test } from "./visitor.js";

const RIGHT = programs.python.right.source;
const INPUT = "1\n3\n9\n7 2\n1 0 1\n";
const STEP = "Step through my program";

/** Each is a change to the right solution, the line it opens on, and presses with their lines. */
const MISTAKES = {
  "a division that gives a float": {
    change: ["alive[j] // need[j]", "alive[j] / need[j]"],
    opens: [15, "printed the first wrong value"],
    presses: [
      [/^0\.0$/, 9],
      [/^fed /, 7],
    ],
  },
  "a loop that stops one short": {
    change: ["for j in range(i):\n            alive", "for j in range(i - 1):\n            alive"],
    opens: [15, "printed the first wrong value"],
    presses: [[/^j /, 8]],
  },
  "max for min": {
    change: ["min(fed", "max(fed"],
    opens: [15, "printed the first wrong value"],
    presses: [
      [/^-5$/, 9],
      [/^fed /, 7],
    ],
  },
  "an index past the end": {
    change: ["for j in range(i):\n            if", "for j in range(i + 1):\n            if"],
    opens: [6, "IndexError"],
    presses: [[/^j /, 5]],
  },
  "a division by zero": {
    change: ["need[j] > 0", "need[j] >= 0"],
    opens: [7, "ZeroDivisionError"],
    presses: [[/^need /, 4]],
  },
  "numbers left as text": {
    change: ["map(int, input().split())", "input().split()"],
    opens: [6, "TypeError"],
    presses: [[/^'2'$/, 4]],
  },
  "cases counted from 0": {
    change: ["range(1, int(input()) + 1)", "range(int(input()))"],
    opens: [13, "printed the first wrong value"],
    presses: [[/^number /, 1]],
  },
  "a loop that never moves on": {
    change: ["for j in range(i):\n            if", "while (j := 0) < i:\n            if"],
    opens: [5, "still running"],
    presses: [],
  },
};

const variablesOf = ({ page }) => page.getByRole("group", { name: "Variables" });
const sliderOf = ({ page }) => page.getByRole("slider", { name: "Program step" });
const litLineOf = ({ editor }) => editor.locator(".lit-line");

async function expectOn(visitor, source, line) {
  await expect(litLineOf(visitor)).toHaveText(source.split("\n")[line - 1], { timeout: 120_000 });
  await expect(variablesOf(visitor).getByRole("heading").first()).toHaveText(
    new RegExp(`line ${line}$`),
  );
}

test.beforeEach(async ({ visitor }) => {
  test.setTimeout(400_000);
  await visitor.type(INPUT);
  await visitor.chooseLanguage("Python");
});

test("leads to the line of each typical mistake", async ({ visitor, page }) => {
  for (const [name, { change, opens, presses }] of Object.entries(MISTAKES)) {
    await test.step(name, async () => {
      const source = RIGHT.replace(...change);
      await visitor.write(source);
      await visitor.button(STEP).click();
      await expectOn(visitor, source, opens[0]);
      await expect(page.locator(".told")).toContainText(opens[1]);
      for (const [pressed, line] of presses) {
        await variablesOf(visitor).getByRole("button", { name: pressed }).click();
        await expectOn(visitor, source, line);
      }
      await visitor.button("Close the steps").click();
      await expect(litLineOf(visitor)).toHaveCount(0);
    });
  }
});

test("plays a hunt's failing input beside the solver's step, until the code changes", async ({
  visitor,
  page,
}) => {
  const source = programs.python.wrong.source;
  await visitor.write(source);
  await visitor.button("Find a failing input").click();
  await expect(page.getByText("Failing input", { exact: true })).toBeVisible({ timeout: 120_000 });
  await visitor.button(STEP).click();
  await expectOn(visitor, source, 15);
  await expect(page.locator(".stepper")).toContainText("This run is on the failing input.");
  await expect(page.locator(".solver .sentence")).toBeInViewport();
  await expect(page.locator(".stepper mark")).toBeInViewport();
  await expectAccessible(page);

  const opening = Number(await sliderOf(visitor).inputValue());
  await page.keyboard.press("ArrowLeft");
  await expect(sliderOf(visitor)).toHaveValue(String(opening - 1));
  await expectOn(visitor, source, 14);
  await visitor.button("Back to the failure").click();
  await expectOn(visitor, source, 15);

  await visitor.write(RIGHT);
  await expect(page.getByText("The code has changed since this recording")).toBeVisible();
  await expect(litLineOf(visitor)).toHaveCount(0);
  await visitor.button(STEP).click();
  await expectOn(visitor, RIGHT, 1);
  await expect(page.locator(".stepper")).toContainText("Accepted");
  await visitor.button("Close the steps").click();
  await expect(visitor.input).toHaveValue(INPUT);
});

test("shows a table, a program's text as text, and what a long run has lost", async ({
  visitor,
  page,
}) => {
  const source = `grid = [["<b>", 0], [0, 0]]\nfor i in range(51000):\n    grid[1][1] = i\nprint(grid[2])`;
  await visitor.write(source);
  await visitor.button(STEP).click();
  await expectOn(visitor, source, 4);
  await expect(page.getByText("keeps up to 100,000 steps")).toContainText("to 102,003 of");
  await expect(variablesOf(visitor).getByRole("row")).toHaveText(["01", "0 '<b>' 0", "1 0 50999"]);
  await visitor.button("'<b>'").click();
  await expect(page.locator(".told")).toContainText("grid[0][0] last changed before");
  await visitor.button("50999").click();
  await expectOn(visitor, source, 3);
  await expect(variablesOf(visitor).locator(".cell.fresh")).toHaveText(["50999"]);

  // The keyboard reaches a cell by Tab and the arrows, which then leave the step as it is.
  const step = Number(await sliderOf(visitor).inputValue());
  await page.keyboard.press("ArrowLeft");
  await variablesOf(visitor).getByRole("button", { name: /^grid/ }).press("Tab");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(visitor.button("50998")).toBeFocused();
  await expect(sliderOf(visitor)).toHaveValue(String(step - 1));
  await page.keyboard.press("Enter");
  await expect(page.locator(".told")).toContainText("Line 3 changed grid[1][1]");

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("takes an input that was typed after a failure, and blames nobody for a bad one", async ({
  visitor,
  page,
}) => {
  const stepper = page.locator(".stepper");
  await visitor.write(programs.python.wrong.source);
  await visitor.button("Find a failing input").click();
  await expect(page.getByText("Failing input", { exact: true })).toBeVisible({ timeout: 120_000 });
  await visitor.type("1\n2\n9\n");
  await visitor.button(STEP).click();
  await expect(stepper).toContainText("Your Input has an error", { timeout: 120_000 });
  await expect(page.locator(".told")).toHaveText("The run got as far as line 4.");
});
