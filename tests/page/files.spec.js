import { readFile } from "node:fs/promises";
import { generate, solve } from "workings";
import { expect, test } from "./visitor.js";

const REPORT = "1\nP1P2Totals\nZoë11011\nTP11011\n";
const utf16 = Buffer.from(`\uFEFF${REPORT.replaceAll("\n", "\r\n")}`, "utf16le");
const SAVED_FORMS = {
  "UTF-8 with a byte order mark": `\uFEFF${REPORT}`,
  "CR line ends": REPORT.replaceAll("\n", "\r"),
  "odd spaces": REPORT.replaceAll("\n", "\u00A0\t\u200B\n\n"),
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

test("a dropped file becomes the input", async ({ visitor }) => {
  await visitor.drop(visitor.input, "1\n1\n42\n");
  await expect(visitor.output).toHaveValue("Data Set 1:\n42\n");
});

async function saved(visitor, name) {
  const downloading = visitor.page.waitForEvent("download");
  await visitor.button(name).click();
  return readFile(await (await downloading).path(), "utf8");
}

test("a large pasted input is held behind a preview, whole", async ({ visitor }) => {
  const input = generate("permutation", { size: 300, cases: 10 });
  await visitor.tab("Permutation");
  await visitor.paste(visitor.input, input);
  await expect(visitor.output).toHaveValue(solve("permutation", input));
  expect((await visitor.input.inputValue()).length).toBeLessThan(10_000);
  expect((await saved(visitor, "Save the input")) === input).toBe(true);
  await visitor.reload();
  await expect(visitor.output).toHaveValue(solve("permutation", input));
});

test("an error deep in a large input moves the preview to its line", async ({ visitor }) => {
  const lines = generate("permutation", { size: 300, cases: 2 }).split("\n");
  lines[499] = lines[499].replace(/\d+$/, "oops");
  await visitor.tab("Permutation");
  await visitor.openFile(lines.join("\n"));
  await expect(visitor.alert).toContainText("Line 500");
  await visitor.alert.click();
  const atCaret = () => visitor.input.evaluate((area) => area.value.substr(area.selectionStart, 4));
  await expect.poll(atCaret).toBe("oops");
});

test("a large output is previewed, and copied and saved whole", async ({ visitor, page }) => {
  const input = generate("ecosystem", { size: 2, cases: 5000 });
  const output = solve("ecosystem", input);
  await visitor.openFile(input);
  await expect(page.locator(".output")).toContainText("A preview of");
  expect(output.startsWith(await visitor.output.inputValue())).toBe(true);
  await visitor.button("Copy").click();
  await expect.poll(async () => (await visitor.clipboard()) === output).toBe(true);
  expect((await saved(visitor, "Save")) === output).toBe(true);
});
