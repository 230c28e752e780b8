// What a note teaches: the rule, and the learner's sentence with its change and evidence.

import { expect, test } from "../support/fixtures.js";

test.beforeEach(({ margin }) => margin.openPage());

test("a note shows the rule, and the sentence with its change and evidence", async ({ margin, page }) => {
  await margin.fillEssay("It is hot. My aunt live in Spain. Yesterday I walk to school.");
  await margin.clickUnderline("live");
  await expect(margin.note.locator(".kind")).toHaveText("He, she or it + verb");
  await expect(margin.note.locator(".sentence")).toHaveText("My aunt live lives in Spain.");
  await expect(margin.note.locator("em, del, ins")).toHaveText(["My aunt", "live", "lives"]);
  await expect(margin.note.locator(".example dd")).toHaveCount(2);
  await expect(page.locator(".mirror .evidence")).toHaveText(["My aunt"]);
  await margin.clickUnderline("walk");
  await expect(page.locator(".evidence")).toHaveText(["Yesterday", "Yesterday"]);
});

test("a hint shows the evidence, and nothing that reveals the answer", async ({ margin, page }) => {
  await page.getByLabel("Hints first").check();
  await margin.fillEssay("My aunt live in Spain.");
  await margin.clickUnderline("live");
  await expect(margin.note.locator(".sentence")).toHaveText("My aunt live in Spain.");
  await expect(margin.note.locator("em")).toHaveText(["My aunt"]);
  await expect(margin.note).not.toContainText(/lives|Learn this/);
  await margin.getButton("Show the answer").click();
  await expect(margin.note.locator("ins")).toHaveText(["lives"]);
  await expect(margin.getButton("Learn this")).toBeVisible();
});

test("an edit elsewhere in the sentence keeps the open note, its answer and a dismissal", async ({
  margin,
  page,
}) => {
  await page.getByLabel("Hints first").check();
  await margin.fillEssay("My aunt live in Spain with a freind.");
  await margin.clickUnderline("freind");
  await margin.getButton("Dismiss").click();
  await margin.clickUnderline("live");
  await page.getByLabel("Your correction").fill("liv");
  await margin.selectText("aunt");
  await page.keyboard.insertText("old uncle");
  await margin.waitForCheck();
  await expect(margin.note.locator(".sentence")).toHaveText("My old uncle live in Spain with a freind.");
  await expect(margin.note.locator("em")).toContainText(["uncle"]);
  await expect(page.getByLabel("Your correction")).toHaveValue("liv");
  await expect(margin.underlines).toHaveText(["live"]);
});
