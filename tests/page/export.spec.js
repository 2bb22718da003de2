import { readFile } from "node:fs/promises";
import { generate, trace } from "workings";
import { expect, test } from "./visitor.js";

const TABLE = "1\nP1P2Totals\nAna11011\nTP11011\n";

test("embed code shows the player alone, and leaves the reader's drafts alone", async ({
  visitor,
  page,
}) => {
  await visitor.tab("Report");
  await visitor.type(TABLE);
  await visitor.slider.fill("4");
  await visitor.menu("Export");
  const code = await visitor.copied("Copy embed code");
  await visitor.type("1\nP1Totals\nBo55\nTP55\n");

  await page.goto(`${visitor.url}icon.svg`);
  const stored = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await stored();
  const notes = await page.context().newPage();
  await notes.goto(`${visitor.url}embed.html#v2.cut`);
  await expect(notes.getByRole("alert")).toContainText("damaged");
  await notes.setContent(code);
  const frame = notes.frameLocator("iframe");
  await expect(frame.locator(".sentence")).toContainText(trace("report", TABLE).steps[3].text);
  await frame.getByRole("button", { name: "Forward" }).click();
  await expect(frame.getByRole("slider")).toHaveValue("5");
  await expect(frame.getByRole("textbox")).toHaveCount(0);
  expect(await stored()).toBe(before);
});

test("an embed goes on to a new exercise", async ({ visitor, page }) => {
  await visitor.type("1\n1\n5\n");
  await visitor.button("Practice").click();
  const link = await visitor.copied("Share");
  await page.goto(link.replace("#", "embed.html#"));
  await visitor.button("New exercise").click();
  await expect(page.getByRole("textbox", { name: "My answer" })).toBeVisible();
});

test("the overview is saved as an image, with the rows that are out of sight", async ({
  visitor,
  page,
}) => {
  await visitor.type(generate("ecosystem", { size: 20, cases: 1 }));
  const { height: inSight } = await visitor.overview.boundingBox();
  await visitor.menu("Export");
  const saving = page.waitForEvent("download");
  await visitor.button("Save picture as an image").click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe("ecosystem-case-1-overview.png");
  const { height, green } = await page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${base64}`)).blob(),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        canvas.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      return { height: image.height, green: pixels.filter((it) => it === 0xff3c7019).length };
    },
    await readFile(await download.path(), "base64"),
  );
  expect(height).toBeGreaterThan(3 * inSight + 200);
  expect(green).toBeGreaterThan(1000);
});
