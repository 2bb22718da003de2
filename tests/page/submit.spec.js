import { readFileSync } from "node:fs";
import { stopExplaining } from "./explaining.js";
import { programs } from "./programs.js";
import { expect, PROBLEMS, test } from "./visitor.js";

const PATIENT = { timeout: 400_000 };
const RELEASE = { tag: "@release" };

const solutionOf = (problem, extension) =>
  readFileSync(`src/problems/${problem}/solutions/solution.${extension}`, "utf8");

/** Tries every permutation, and is right on the smallest. `LARGE` is what it does for n > 7. */
const bruteForce = String.raw`const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let at = 0;
for (let cases = words[at++]; cases > 0; cases--) {
  const n = words[at++];
  const rows = Array.from({ length: n }, () => words.slice(at, (at += n - 1)).join()).sort().join(";");
  const gives = (p) => p.map((gone) => p.filter((v) => v !== gone).map((v) => v - (v > gone)).join()).sort().join(";");
  const search = (p) => {
    if (p.length === n) return gives(p) === rows ? p : null;
    for (let v = 1; v <= n; v++) {
      const found = !p.includes(v) && search([...p, v]);
      if (found) return found;
    }
  };
  console.log((n > 7 ? LARGE : search([])).join(" "));
}
`;

test.beforeEach(() => test.setTimeout(900_000));

for (const [name, extension] of Object.entries({ "C++": "cpp", Python: "py" })) {
  test(`each ${name} solution of the project's scores 100`, RELEASE, async ({ visitor, page }) => {
    await visitor.chooseLanguage(name);
    for (const { id, title, groups } of PROBLEMS) {
      await visitor.tab(title);
      await visitor.write(solutionOf(id, extension));
      await visitor.button("Submit").click();
      await expect(page.locator(".total, .result .verdict").first()).toBeVisible(PATIENT);
      await expect(page.locator(".panel.result")).toContainText("100 of 100 points");
      await expect(page.locator(".score .accepted")).toHaveCount(groups.length);
    }
  });
}

test("a wrong answer in a later group keeps the earlier points, and is shrunk", async ({
  visitor,
  page,
}) => {
  const [first, second, third] = PROBLEMS[1].groups;
  await visitor.tab("Permutation");
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(bruteForce.replace("LARGE", "Array.from({ length: n }, (_, i) => i + 1)"));
  await visitor.button("Submit").click();
  await expect(page.locator(".total")).toHaveText(`${first.points} of 100 points`, PATIENT);
  const row = ({ name }) => page.getByRole("row", { name: new RegExp(`^${name}`) });
  await expect(row(first)).toContainText(/Accepted.*\d m?s/s);
  await expect(row(second)).toContainText("Wrong answer on test");
  await expect(row(third)).toContainText(`Not run, since ${second.name} failed`);

  const input = page.getByRole("figure", { name: "Failing input" }).locator("pre");
  await expect(input).toHaveText(/^1\s+8\s/, PATIENT);
  await visitor.button("Shrink the failing test").click();
  await expect(page.locator(".panel.result")).toContainText("Found after", PATIENT);
  await expect(input).toHaveText(/^1\s+8\s/);
  await stopExplaining(page);
});

test("a slow solution gets a plot, and no input to read", RELEASE, async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.set("Time limit", 1);
  // It waits on the clock, so that its growth is the same on a busy machine.
  const wait = "for (const end = Date.now() + Number(fed) / 1e5; Date.now() < end; );";
  await visitor.write(programs.javascript.right.source.replace("const need", `${wait} const need`));
  await visitor.button("Find a failing input").click();
  await expect(visitor.verdict).toContainText(/Time limit.*right up to/s, PATIENT);
  await expect(page.getByRole("img", { name: "Time against" })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Failing input" })).toHaveCount(0);
});

test("a submission that is stopped claims no score", async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(programs.javascript.endless.source);
  await visitor.button("Submit").click();
  await expect(page.locator(".status")).toHaveText("Judging…");
  await visitor.button("Stop").click();
  await expect(page.locator(".panel.result")).toContainText("Stopped");
  await expect(page.locator(".panel.result")).not.toContainText("of 100 points");
});

test("what the browser can't run gets no verdict, but its line and a command", async ({
  visitor,
  page,
}) => {
  const result = page.locator(".panel.result");
  await visitor.chooseLanguage("JavaScript");
  for (const [seed, button] of ["Run", "Find a failing input", "Submit"].entries()) {
    await visitor.write(`// ${seed}\nrequire("child_process").execSync("true");\n`);
    await visitor.button(button).click();
    await expect(result).not.toContainText("Out of date");
    await expect(visitor.verdict).toContainText("Can't be judged here");
    await expect(visitor.button("Go to line 2")).toBeVisible();
    await expect(result).toContainText("workings hunt ecosystem solution.js");
    await expect(result).not.toContainText(/Failing input|points|Runtime error/);
  }
});

test("Run shows its time", async ({ visitor, page }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write(programs.javascript.right.source);
  await visitor.button("Run").click();
  await expect(page.locator(".panel.result")).toContainText(/Accepted.*It ran for .*s\./s);
});
