import { readFileSync } from "node:fs";
import { expect, PROBLEMS, test } from "./visitor.js";

const fileOf = (id, name) =>
  readFileSync(new URL(`../../src/problems/${id}/${name}`, import.meta.url), "utf8");

test("a statement is whole, and gives away nothing until a fold is opened", async ({ visitor }) => {
  await visitor.toggleStatement();
  const { statement } = visitor;
  for (const { id, title, samples } of PROBLEMS) {
    await visitor.tab(title);
    const parts = ["Input", "Output", "Limits", "Scoring", "Example", "Source", "If you are stuck"];
    await expect(statement.getByRole("heading")).toHaveText([title, ...parts]);
    const [, example] = fileOf(id, "statement.md").match(/```text input\r?\n([^`]+)/);
    await expect(statement.locator("pre:visible").first()).toHaveText(example);
    expect(samples.map(({ input }) => input)).toContain(example);
    await expect(visitor.slider).toBeHidden();
    await expect(statement.locator("details[open]")).toHaveCount(0);
    await statement.getByText("Hint 1").click();
    await expect(statement.locator("details[open] > summary")).toHaveText(["Hint 1"]);
  }
  await visitor.button("Close, and watch it being solved").click();
  await expect(statement).toBeHidden();
  await expect(visitor.slider).toBeVisible();
});

test("a solution opens in the editor, and the code that was there can be had back", {
  tag: "@languages",
}, async ({ visitor, page }) => {
  await visitor.chooseLanguage("Python");
  await visitor.write("print('mine')");
  await visitor.chooseLanguage("JavaScript");
  await visitor.tab("Check my output");
  await visitor.toggleStatement();
  await page.getByText("A solution in Python").click();
  await visitor.button("Open the Python solution in the editor").dblclick();
  const [firstLine] = fileOf("ecosystem", "solutions/solution.py").split(/\r?\n/);
  await expect(visitor.editor).toContainText(firstLine);
  await visitor.button("Undo").click();
  await expect(visitor.editor).toHaveText("print('mine')");
});

test("going to a step brings the player back", async ({ visitor }) => {
  await visitor.toggleStatement();
  await visitor.type("1\n2\n5\n3 2\n");
  await visitor.output.press("End");
  await expect(visitor.slider).toBeVisible();
});

test("the page links to the notices of what it is made from", async ({ visitor, page }) => {
  const link = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const text = await (await page.request.get(new URL(link, visitor.url).href)).text();
  const ofPage = ["@codemirror/view", "lit-html", "comlink", "workbox-precaching"];
  const ofWorkers = ["@bjorn3/browser_wasi_shim", "acorn", "wasm-bindgen", "rand_chacha"];
  for (const name of [...ofPage, ...ofWorkers, "Pyodide", "CPython", "LLVM,", "musl"]) {
    expect(text).toContain(`\n${name} `);
  }
  expect(text).toContain("PYTHON SOFTWARE FOUNDATION LICENSE");
  expect(text).not.toMatch(/^(vite|clap|proptest) /m);
});
