// Verification of the learner's own corrections, in hint mode and in practice.

import { expect, test } from "../support/fixtures.js";

test.beforeEach(({ margin }) => margin.openPage());

test("hint mode accepts a correct answer with a visible verdict, and rejects an incorrect one", async ({
  margin,
  page,
}) => {
  await page.getByLabel("Hints first").check();
  for (const [text, word, incorrectAnswer, correctAnswer, expected] of [
    ["She don't like coffee.", "don't", "do", "does not", "She does not like coffee."],
    ["They have two childs.", "childs", "child", "children", "They have two children."],
    ["I am agree with you.", "am", "is", "I agree", "I agree with you."],
  ]) {
    await margin.checkEssay(text);
    await margin.clickUnderline(word);
    await expect(margin.note).toContainText("leave the box empty");
    await margin.submitAnswer(incorrectAnswer);
    await expect(margin.note.getByRole("status")).toHaveText(/not right yet|not sure/);
    await expect(margin.essay).toHaveValue(text);
    await margin.submitAnswer(correctAnswer);
    await expect(margin.essay).toHaveValue(expected);
    await expect(page.locator(".applied")).toHaveText("✓ That is right.");
  }
});

test("practice has the errors that were really corrected, each in its corrected sentence", async ({
  margin,
  page,
}) => {
  await margin.checkEssay("Mrs. Green have a apple. We saw two childs. They is here.");
  await margin.acceptCorrection("have");
  await margin.acceptCorrection("is");
  await margin.getButton("Undo").click();
  await margin.waitForCheck();
  await margin.selectText("childs");
  await page.keyboard.type("children");
  await margin.waitForCheck();

  await margin.startPractice();
  const ownSentences = [];
  for (let number = 1; number <= 6; number++) {
    await expect(page.getByRole("dialog")).toContainText(`${number} of 6`);
    if (await page.getByText("From your essay").isVisible())
      ownSentences.push(await page.locator(".question").textContent());
    await margin.getButton("Show the answer").press("Enter");
    await margin.getButton("Next").press("Enter");
  }
  expect(ownSentences.toSorted()).toEqual(["Mrs. Green have an apple.", "We saw two childs."]);
});

test("an uncertain correction is applied only when the learner selects it", async ({ margin, page }) => {
  await margin.checkEssay("They is here. She have a dog. I don't have idea of this.");
  await margin.getButton(/^Accept all/).click();
  await expect(margin.essay).toHaveValue("They are here. She has a dog. I don't have idea of this.");
  await margin.waitForCheck();
  await margin.clickUnderline("idea");
  await expect(margin.note).toContainText("Margin is not sure");
  await expect(margin.note.locator(".best")).toHaveCount(0);
  await margin.note.getByRole("button", { name: /^Accept/ }).click();
  await expect(margin.essay).toHaveValue(/I don't have an idea of this\.$/);
  await expect(page.locator(".note")).toHaveCount(0);
});

test("an error in one language is practised while an essay in the other is open", async ({
  margin,
  page,
}) => {
  await margin.checkEssay("They is here.");
  await margin.acceptCorrection("is");
  await margin.getButton("My essays").click();
  await margin.getButton("New essay").click();
  await margin.checkEssay("我每天去学校上课。");
  await margin.startPractice();
  await margin.submitAnswer("is");
  await expect(page.getByRole("dialog")).toContainText("not right yet");
  await margin.submitAnswer("are");
  await expect(page.getByRole("dialog")).toContainText("That is right.");
});
