// Drafts and links. The fixtures are what users hold: add one for a new format, and edit none.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { generate } from "workings";
import { expect, PROBLEMS, test } from "./visitor.js";

const v1 = JSON.parse(readFileSync(new URL("fixtures/v1.json", import.meta.url), "utf8"));
const MINE = "1\n1\n41\n";

async function expectTheFixture(visitor) {
  await expect(visitor.input).toHaveValue(
    "2\nP1Totals\nAl11\nTP11\nP1P2Totals\nZoë11112\nTP11112\n",
  );
  await expect(visitor.output).toHaveValue(/Zoë 1 11 12/);
  await expect(visitor.casePicker).toHaveValue("2");
  await expect(visitor.slider).toHaveValue("4");
}

async function restore(visitor, text) {
  await visitor.menu("Earlier");
  await visitor.page.locator(".earlier").getByRole("button", { name: text }).click();
}

const linkTo = (input, fields) => {
  const json = JSON.stringify({ problem: "ecosystem", input, caseNumber: 1, step: 1, ...fields });
  return `#v1.${deflateSync(json).toString("base64url")}`;
};

test("a version 1 link opens whole", async ({ visitor, page }) => {
  await page.goto("about:blank");
  await visitor.arrive(v1.link);
  await expectTheFixture(visitor);
});

test("version 1 drafts open whole", async ({ visitor, page }) => {
  await page.evaluate((records) => void Object.assign(localStorage, records), v1.storage);
  await visitor.reload();
  await expectTheFixture(visitor);
  await restore(visitor, "Old77");
  await expect(visitor.output).toHaveValue(/Old 7 7/);
  await visitor.tab("Test my solution");
  await expect(visitor.editor).toHaveText('console.log("mine");');
  await expect(page.getByLabel("Time limit")).toHaveValue("5");
  await expect(page.getByRole("tabpanel", { name: "Test my" }).getByLabel("Seed")).toHaveValue("9");
});

test("each problem's draft survives a change of tab and a reload", async ({ visitor, page }) => {
  const entries = await page.evaluate(() => history.length);
  await visitor.type(MINE);
  await visitor.tab("Permutation");
  await visitor.type("half typed");
  await visitor.reload();
  await expect(visitor.input).toHaveValue("half typed");
  await visitor.tab("Ecosystem");
  await expect(visitor.input).toHaveValue(MINE);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("samples, generated inputs and links leave a draft within reach", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.menu("Samples");
  await visitor.button(PROBLEMS[0].samples[1].name).click();
  await visitor.menu("Generate");
  await visitor.button("Use this shape").click();
  await expect(visitor.input).toHaveValue(generate("ecosystem", { seed: 1 }));
  await visitor.arrive(linkTo("1\n1\n99\n"));
  await expect(visitor.input).toHaveValue("1\n1\n99\n");
  await visitor.reload();
  await restore(visitor, "1 ⏎ 1 ⏎ 41");
  await expect(visitor.input).toHaveValue(MINE);
});

test("Share carries the problem, input, case and step, and no code", async ({ visitor, page }) => {
  await visitor.arrive(v1.link);
  await expectTheFixture(visitor);
  await visitor.button("Share").click();
  await expect(visitor.notices).toContainText("Link copied");
  const link = await visitor.clipboard();
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// my secret");
  await visitor.button("Share").click();
  expect(await visitor.clipboard()).toBe(link);

  await visitor.type("a newer draft");
  await page.goto("about:blank");
  await page.goto(link);
  await expectTheFixture(visitor);
  await visitor.type("edited after opening");
  await visitor.reload();
  await expect(visitor.input).toHaveValue("edited after opening");
});

test("says when a link is too long to send", async ({ visitor }) => {
  await visitor.openFile(generate("ecosystem", { shape: "largest", cases: 3 }));
  await expect(visitor.output).toHaveValue(/Data Set 3/);
  await visitor.button("Share").click();
  await expect(visitor.notices).toContainText("too long");
});

const REFUSED_LINKS = {
  "cut short": [() => v1.link.slice(0, -5), "damaged"],
  "with a changed letter": [() => `${v1.link.slice(0, 30)}_${v1.link.slice(31)}`, "damaged"],
  "from a later version": [() => "#v3.abc", "newer version"],
  "past the input limit": [() => linkTo(" ".repeat(129 * 2 ** 20)), "128 MiB"],
};
for (const [fault, [fragment, message]] of Object.entries(REFUSED_LINKS)) {
  test(`refuses a link ${fault}, and keeps the draft`, async ({ visitor }) => {
    await visitor.type(MINE);
    await visitor.arrive(fragment());
    await expect(visitor.notices).toContainText(message);
    await expect(visitor.input).toHaveValue(MINE);
  });
}

test("works with storage blocked, and says that it isn't saving", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await visitor.reload();
  await visitor.type(MINE);
  await expect(visitor.output).toHaveValue("Data Set 1:\n41\n");
  await expect(visitor.notices).toContainText("isn't saving");
});

test("an input too large to store doesn't cost the draft before it", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.openFile(`1\n1\n7${" ".repeat(12e6)}`);
  await expect(visitor.output).toHaveValue("Data Set 1:\n7\n");
  await expect(visitor.notices).toContainText("isn't saving");
  await visitor.reload();
  await expect(visitor.input).toHaveValue(MINE);
});

test("large drafts that don't fit leave the small ones saved", async ({ visitor }) => {
  for (const number of [7, 8]) {
    await visitor.openFile(`1\n1\n${number}${" ".repeat(3e6)}`);
    await expect(visitor.output).toHaveValue(`Data Set 1:\n${number}\n`);
  }
  for (const input of [MINE, "1\n1\n42\n", "1\n1\n43\n"]) {
    await visitor.openFile(input);
    await expect(visitor.input).toHaveValue(input);
  }
  await visitor.reload();
  await restore(visitor, "1 ⏎ 1 ⏎ 41");
  await expect(visitor.input).toHaveValue(MINE);
});

test("a paste too large to undo sets the draft aside", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.paste(visitor.input, `1\n1\n7${" ".repeat(100_000)}`);
  await expect(visitor.output).toHaveValue("Data Set 1:\n7\n");
  await restore(visitor, "1 ⏎ 1 ⏎ 41");
  await expect(visitor.input).toHaveValue(MINE);
});

test("a second window destroys neither the input nor the code", async ({ visitor }) => {
  const other = await visitor.secondWindow();
  await other.chooseLanguage("JavaScript");
  await visitor.type(MINE);
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// mine");
  await expect(other.editor).toHaveText("// mine");
  await other.type("1\n1\n5\n");
  await other.reload();
  await restore(other, "1 ⏎ 1 ⏎ 41");
  await expect(other.input).toHaveValue(MINE);
});

test("code that the starter replaced can be had back after a reload", async ({ visitor }) => {
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// mine");
  await visitor.button("Starter").click();
  await visitor.reload();
  await restore(visitor, "// mine");
  await expect(visitor.editor).toHaveText("// mine");
});

test("a link keeps its place though a later case has no answer", async ({ visitor }) => {
  const input = "2\nP1Totals\nAl11\nTP11\nP1Totals\nAl11\nTP22\n";
  await visitor.button("Play").click();
  await visitor.arrive(linkTo(input, { problem: "report", step: 3 }));
  await expect(visitor.alert).toContainText("Line 7");
  await visitor.settle();
  await expect(visitor.casePicker).toHaveValue("1");
  await expect(visitor.slider).toHaveValue("3");
  await expect(visitor.button("Play")).toBeVisible();
});
