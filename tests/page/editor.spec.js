// The editor's marks and its memory, and what happens around a compile of C.

import { programs } from "./programs.js";
import { expect, test } from "./visitor.js";

const PATIENT = { timeout: 300_000 };
const marksOf = ({ editor }) => editor.locator(".cm-lintRange");

test("a mark and its button follow their line, until that line is edited", async ({
  visitor,
  page,
}) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("let a;\nlet let;\nlet b;");
  await visitor.button("Run").click();
  await visitor.button("Go to line 2").click();
  await page.keyboard.press("Enter");
  await expect(marksOf(visitor)).toHaveText("let let;");
  await visitor.button("Go to line 3").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" ");
  await expect(marksOf(visitor)).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+Shift+k");
  await expect(page.getByRole("button", { name: "Go to line" })).toHaveCount(0);
});

test("a look at another problem or language keeps the marks and the undo", async ({
  visitor,
  page,
}) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("let let;");
  await visitor.button("Run").click();
  await expect(marksOf(visitor)).toHaveText("let let;");
  await page.getByRole("tab", { name: "Report" }).click();
  await expect(marksOf(visitor)).toHaveCount(0);
  await page.getByRole("tab", { name: "Ecosystem" }).click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("other");
  await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
  await expect(marksOf(visitor)).toHaveText("let let;");
  await visitor.editor.press("ControlOrMeta+z");
  await expect(visitor.editor).toContainText("Your turn");

  await expect(page.getByText("To leave the editor: Esc, then Tab")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(visitor.button("Run")).toBeFocused();
});

test("Stop keeps a failure in C and keeps Clang, and C++ gets a hint", {
  tag: "@languages",
}, async ({ visitor, page }) => {
  test.setTimeout(600_000);
  const compilers = [];
  page.on("worker", (worker) => worker.url().includes("compiler") && compilers.push(worker));
  const result = page.locator(".panel.result:not(.stale)");
  await visitor.chooseLanguage("C");
  await visitor.write(programs.cpp.right.source);
  await visitor.button("Run").click();
  await expect(result).toContainText("Choose the language C++", PATIENT);

  // The page stops itself, since a click could come too late.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!/Shrinking|not to blame/.test(document.querySelector(".status")?.textContent)) return;
      document.querySelector(".activity button").click();
      watcher.disconnect();
    });
    watcher.observe(document.body, { characterData: true, childList: true, subtree: true });
  });
  await visitor.write('int main() { puts("Data Set 1:"); }');
  await visitor.button("Find a failing input").click();
  await expect(result).toContainText("Stopped before the page had checked", PATIENT);
  await expect(result).toContainText("Failing input");

  await visitor.button("Run").click();
  await expect(result).toContainText("It ran for", PATIENT);
  await expect(result).not.toContainText("Stopped before");
  expect(compilers).toHaveLength(1);
});
