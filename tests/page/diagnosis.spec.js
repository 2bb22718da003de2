import { programs } from "./programs.js";
import { expect, test } from "./visitor.js";

test("a diagnosis stands above the verdict, and a condition has its two inputs", async ({
  visitor,
  page,
}) => {
  const diagnosis = page.locator(".diagnosis");
  const listing = (name) => diagnosis.getByRole("figure", { name }).locator("pre");
  await visitor.chooseLanguage("JavaScript");

  await visitor.write(programs.javascript.wrong.source);
  await visitor.button("Find a failing input").click();
  await expect(diagnosis).toHaveText(/^\s*The wrong outputs look as if the right members ate/);
  await expect(page.locator(".diagnosis + .verdict")).toContainText("Wrong answer");
  await expect(diagnosis.getByRole("figure")).toHaveCount(0);

  await visitor.write(programs.javascript.dividing.source);
  await visitor.button("Submit").click();
  await expect(diagnosis).toContainText(/all \d+ inputs in which a diet has a need of 0, and none/);
  await expect(listing("It fails on").locator("mark")).toHaveText(["0"]);
  await expect(listing("It passes on").locator("mark")).toHaveText([/^[1-9]$/]);
});
