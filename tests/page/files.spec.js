import { generate, solve } from "workings";
import { expect, test } from "./visitor.js";

const REPORT = "1\nP1P2Totals\nZoë11011\nTP11011\n";
const utf16 = Buffer.from(`\uFEFF${REPORT.replaceAll("\n", "\r\n")}`, "utf16le");
// The crate's tests cover line ends and odd spaces. Decoding is the page's own.
const SAVED_FORMS = {
  "UTF-8 with a byte order mark": `\uFEFF${REPORT}`,
  "UTF-16 little-endian": utf16,
  "UTF-16 big-endian": Buffer.from(utf16).swap16(),
};

test("a file gives the clean result however it was saved", async ({ visitor }) => {
  await visitor.tab("Report");
  for (const [form, contents] of Object.entries(SAVED_FORMS)) {
    await visitor.type("0");
    await visitor.openFile(contents);
    await expect(visitor.output, form).toHaveValue(solve("report", REPORT));
  }
});

test("a file dropped on the input or in the margin becomes the input", async ({
  visitor,
  page,
}) => {
  await visitor.drop(visitor.input, "1\n1\n42\n");
  await expect(visitor.output).toHaveValue("Data Set 1:\n42\n");
  await visitor.drop(page.locator("html"), "1\n1\n43\n");
  await expect(visitor.output).toHaveValue("Data Set 1:\n43\n");
});

test("the page is busy while it reads files, and the last one opened stays", async ({
  visitor,
  page,
}) => {
  const isBusy = await page.evaluate(async () => {
    for (const text of [`1\n1\n42${" ".repeat(20e6)}`, "1\n1\n43\n"]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }
    await Promise.resolve();
    return document.querySelector("main").ariaBusy;
  });
  expect(isBusy).toBe("true");
  await visitor.settle();
  await expect(visitor.output).toHaveValue("Data Set 1:\n43\n");
  await expect(visitor.button("Undo")).toHaveCount(0);
});

test("a large pasted input is kept whole, and only what is in view is drawn", async ({
  visitor,
}) => {
  const input = generate("permutation", { size: 300, cases: 10 });
  await visitor.tab("Permutation");
  await visitor.paste(visitor.input, input);
  await expect(visitor.output).toHaveValue(solve("permutation", input));
  await visitor.settle();
  expect((await visitor.input.textContent()).length).toBeLessThan(input.length / 10);
  expect((await visitor.saved("Save the input")).text === input).toBe(true);
  await visitor.reload();
  await expect(visitor.output).toHaveValue(solve("permutation", input));
});

test("a mistake deep in a large input can be mended in place", async ({ visitor, page }) => {
  const input = generate("permutation", { size: 300, cases: 2 });
  const lines = input.split("\n");
  lines[499] += "x";
  await visitor.tab("Permutation");
  await visitor.openFile(lines.join("\n"));
  await expect(visitor.alert).toContainText("Line 500");
  await visitor.alert.click();
  await expect(page.locator(".input .lit-line")).toBeInViewport();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await expect(visitor.output).toHaveValue(solve("permutation", input));
});

test("a large output is read by keyboard, and copied and saved whole", async ({ visitor }) => {
  const input = generate("ecosystem", { size: 2, cases: 5000 });
  const output = solve("ecosystem", input);
  await visitor.openFile(input);
  await expect(visitor.output).toContainText("Data Set 1:");
  await visitor.output.press("End");
  await expect(visitor.output).toContainText("Data Set 5000:");
  await expect(visitor.casePicker).toHaveValue("5000");
  expect((await visitor.copied("Copy")) === output).toBe(true);
  expect((await visitor.saved("Save")).text === output).toBe(true);
});

test("a click on an error in a text too long to edit says why it leads nowhere", async ({
  visitor,
}) => {
  await visitor.openFile(`1${"\n".repeat(600_000)}1\nx\n`);
  await visitor.alert.click();
  await expect(visitor.notices).toContainText("too long to edit here. Mend line 600002");
});
