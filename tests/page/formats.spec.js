// Links and drafts of every version. The fixtures are what users hold: add one for a new format,
// and edit none.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { generate, trace } from "workings";
import { expect, test } from "./visitor.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));
const [v1, v1Permutation, v2, v3] = ["v1", "v1-permutation", "v2", "v3"].map(fixture);
const MINE = "1\n1\n41\n";
const PERMUTATION = JSON.parse(v1Permutation.storage["workings:draft:permutation"]).input;

async function expectTheReport(visitor) {
  await expect(visitor.input).toHaveValue(
    "2\nP1Totals\nAl11\nTP11\nP1P2Totals\nZoë11112\nTP11112\n",
  );
  await expect(visitor.output).toHaveValue(/Zoë 1 11 12/);
  await expect(visitor.casePicker).toHaveValue("2");
  await expect(visitor.slider).toHaveValue("4");
}

async function expectThePermutation(visitor, method, step) {
  const { steps } = trace("permutation", PERMUTATION, { caseNumber: 2, method });
  await expect(visitor.input).toHaveValue(PERMUTATION);
  await expect(visitor.casePicker).toHaveValue("2");
  await expect(visitor.slider).toHaveValue(String(step));
  await expect(visitor.sentence).toContainText(steps[step - 1].text);
}

/** Puts records into storage, from a page of the site that doesn't save any itself. */
async function arriveWith(visitor, records, { isFresh = true } = {}) {
  await visitor.page.goto(`${visitor.url}icon.svg`);
  if (isFresh) await visitor.page.evaluate(() => localStorage.clear());
  await visitor.page.evaluate((all) => void Object.assign(localStorage, all), records);
  await visitor.arrive();
}

const linkTo = (input, fields) => {
  const json = JSON.stringify({ problem: "ecosystem", input, caseNumber: 1, step: 1, ...fields });
  return `#v1.${deflateSync(json).toString("base64url")}`;
};

test("version 1 links open whole, and Permutation's on column sums", async ({ visitor, page }) => {
  await page.goto("about:blank");
  await visitor.arrive(v1.link);
  await expectTheReport(visitor);
  await visitor.arrive(v1Permutation.link);
  await expectThePermutation(visitor, "column-sums", 5);
  await expect(visitor.slider).toHaveAttribute("max", "13");
});

test("version 1 drafts open whole", async ({ visitor }) => {
  await arriveWith(visitor, v1.storage);
  await visitor.reload();
  await expectTheReport(visitor);
  await visitor.restore("Old77");
  await expect(visitor.output).toHaveValue(/Old 7 7/);
  await visitor.tab("Test my solution");
  await expect(visitor.editor).toHaveText('console.log("mine");');
  await expect(visitor.setting("Time limit")).toHaveValue("5");
  await expect(visitor.setting("Seed")).toHaveValue("9");
});

test("version 1 drafts stay on column sums, and keep replaced code", async ({ visitor }) => {
  await arriveWith(visitor, v1Permutation.storage);
  await expectThePermutation(visitor, "column-sums", 5);
  await visitor.reload();
  await expectThePermutation(visitor, "column-sums", 5);
  await visitor.tab("Test my solution");
  await expect(visitor.editor).toHaveText("// opened");
  await visitor.restore("// typed first", "solution");
  await expect(visitor.editor).toHaveText("// typed first");
});

test("what an old window saves after the move joins the earlier drafts", async ({ visitor }) => {
  await visitor.type(MINE);
  const late = JSON.stringify({ version: 1, input: "1\n1\n77\n", own: true });
  await arriveWith(visitor, { "workings:draft:ecosystem": late }, { isFresh: false });
  await expect(visitor.input).toHaveValue(MINE);
  await visitor.restore("77");
  await expect(visitor.output).toHaveValue("Data Set 1:\n77\n");
});

test("a version 2 link opens on its method, in practice", async ({ visitor }) => {
  await visitor.arrive(v2.link);
  await expect(visitor.input).toHaveValue(PERMUTATION);
  await visitor.settle();
  await expect(visitor.output).toHaveValue("");
  await expect(visitor.myOutput).toBeHidden();
  await visitor.button("Practice").click();
  await expectThePermutation(visitor, "reinsertion", 3);
  await expect(visitor.output).toHaveValue(/\d/);
});

test("version 2 drafts open whole", async ({ visitor }) => {
  await arriveWith(visitor, v2.storage);
  await expect(visitor.editor).toHaveText("// mine");
  await expect(visitor.setting("Time limit")).toHaveValue("5");
  await visitor.restore(/older.*2026.*replaced by the starter/, "solution");
  await expect(visitor.editor).toHaveText("// older");
  await visitor.tab("Check my output");
  await expectThePermutation(visitor, "reinsertion", 3);
  await expect(visitor.myOutput).toHaveValue("4 3 2 1\n");
});

test("a version 2 link opens on the overview or the statement, and keeps its step", async ({
  visitor,
}) => {
  await visitor.arrive(fixture("v2-overview").link);
  await expectTheReport(visitor);
  await expect(visitor.overview).toContainText("Zoë");
  await visitor.arrive(fixture("v2-statement").link);
  await expect(visitor.statement).toBeVisible();
  await expect(visitor.slider).toBeHidden();
  await visitor.toggleStatement();
  await expectTheReport(visitor);
  await expect(visitor.overview).toHaveCount(0);
});

test("version 2 drafts open on what they showed, whatever their step", async ({ visitor }) => {
  await arriveWith(visitor, fixture("v2-overview").storage);
  await expectTheReport(visitor);
  await expect(visitor.overview).toContainText("Zoë");
  await arriveWith(visitor, fixture("v2-first-step").storage);
  await expect(visitor.sentence).toBeVisible();
  await expect(visitor.slider).toHaveValue("1");
  await expect(visitor.overview).toHaveCount(0);
});

test("a version 2 practice goes on with its tally and its wrong answer", async ({
  visitor,
  page,
}) => {
  const { storage, session } = fixture("v2-practice");
  await page.goto(`${visitor.url}icon.svg`);
  await page.evaluate((all) => void Object.assign(sessionStorage, all), session);
  await arriveWith(visitor, storage);
  await expect(visitor.input).toHaveValue("1\n3\n9\n7 2\n1 0 1\n");
  await expect(visitor.output).toHaveValue("");
  await expect(visitor.slider).toHaveValue("4");
  await expect(page.getByRole("group", { name: "Questions" })).toContainText(
    /12345.*0 of 1 right/s,
  );
});

test("a version 3 link opens its program without running it, and keeps the reader's", async ({
  visitor,
  page,
}) => {
  await visitor.tab("Report");
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// the reader's");
  await visitor.tab("Ecosystem");
  await visitor.chooseLanguage("Another language");
  await page.goto("about:blank");
  await visitor.arrive(v3.link);
  await expect(visitor.editor).toHaveText('console.log("<b>Zoë</b>");');
  await expect(visitor.input).toHaveValue("1\nP1Totals\nAl11\nTP11\n");
  await expect(page.getByRole("note")).toContainText(/came from the link.*kept under Earlier/s);
  await expect(page.locator(".panel.result, .status")).toHaveCount(0);
  await visitor.reload();
  await visitor.restore("// the reader's", "solution");
  await expect(visitor.editor).toHaveText("// the reader's");
});

test("code that was written without choosing a language opens in its language", async ({
  visitor,
}) => {
  const code = JSON.stringify({ version: 2, text: "// mine", own: true });
  await arriveWith(visitor, { "workings:text:code:ecosystem:javascript": code });
  await visitor.tab("Test my solution");
  await expect(visitor.editor).toHaveText("// mine");
});

test("Share carries the input, place and method, and no code", async ({ visitor, page }) => {
  await visitor.arrive(v1Permutation.link);
  await expectThePermutation(visitor, "column-sums", 5);
  const link = await visitor.copied("Share");
  await visitor.expectTold("Link copied");
  expect(link).toContain("#v2.");
  await visitor.chooseLanguage("JavaScript");
  await visitor.write("// my secret");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  expect(await visitor.copied("Share")).toBe(link);

  await arriveWith(visitor, {});
  await page.goto("about:blank");
  await page.goto(link);
  await expectThePermutation(visitor, "column-sums", 5);
  await visitor.type("edited after opening");
  await visitor.reload();
  await expect(visitor.input).toHaveValue("edited after opening");
});

test("Share asks for the clipboard during the click, as Safari demands", async ({
  visitor,
  page,
}) => {
  await page.evaluate(() => {
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        window.event?.type === "click" ? write(data) : Promise.reject(new Error("Too late"));
    }
  });
  await visitor.button("Share").click();
  await visitor.expectTold("Link copied");
});

test("says when a link is too long to send", async ({ visitor }) => {
  await visitor.openFile(generate("ecosystem", { shape: "largest", cases: 3 }));
  await expect(visitor.output).toHaveValue(/Data Set 3/);
  await visitor.button("Share").click();
  await expect(visitor.notices).toContainText("too long");
});

test("punctuation after a link is ignored, and an anchor is no link", async ({ visitor }) => {
  await visitor.arrive("#top");
  await visitor.reload();
  await expect(visitor.notices).toHaveText("");
  for (const [number, tail] of [".", ")", "),", "%22%3E"].entries()) {
    await visitor.arrive(linkTo(`1\n1\n${number + 1}\n`) + tail);
    await expect(visitor.output).toHaveValue(`Data Set 1:\n${number + 1}\n`);
  }
});

const REFUSED_LINKS = {
  "cut short": [() => v1.link.slice(0, -5), "damaged"],
  "with a changed letter": [() => `${v1.link.slice(0, 30)}_${v1.link.slice(31)}`, "damaged"],
  "of version 3 with no program": [() => linkTo(MINE).replace("#v1", "#v3"), "damaged"],
  "from a later version": [() => "#v4.abc", "newer version"],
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

test("a link says that it replaced a draft, and offers Undo", async ({ visitor }) => {
  await visitor.type(MINE);
  await visitor.page.goto("about:blank");
  await visitor.arrive(linkTo("1\n1\n99\n"));
  await expect(visitor.notices).toContainText("replaced by a link");
  await visitor.button("Undo").click();
  await expect(visitor.input).toHaveValue(MINE);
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
