// The main workflow: underlines, notes, accepting corrections and keyboard navigation.

import { expect, test } from "../support/fixtures.js";

test.beforeEach(({ margin }) => margin.openPage());

test("paste, see underlines, accept, undo, and no request carries the text", async ({
  margin,
  page,
  site,
}) => {
  const requestedUrls = [];
  page.context().on("request", (request) => requestedUrls.push(request.url()));
  await margin.checkEssay("Hello.");
  const initialRequestCount = site.requests.length;
  const essay = "My sister like her zebra.\n\nYesterday it ate an large bag of carrots.";
  await margin.checkEssay(essay);
  await expect(margin.underlines).toHaveText(["like", "an"]);

  await margin.clickUnderline("an");
  await expect(margin.note).toContainText("“large” starts with a consonant sound");
  await margin.getButton("Accept: a").click();
  await expect(margin.essay).toHaveValue(essay.replace("an large", "a large"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue(essay);
  await expect(margin.underlines).toHaveText(["like", "an"]);

  expect(site.requests.slice(initialRequestCount).filter(({ url }) => !url.endsWith("icon.svg"))).toEqual([]);
  expect(requestedUrls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(JSON.stringify(site.requests)).not.toContain("zebra");
});

test("corrections give the same text in any order, or all at once with one undo", async ({ margin }) => {
  const original = "She have a apple and three tomatos.";
  const corrected = "She has an apple and three tomatoes.";
  for (const order of [
    ["have", "a", "tomatos"],
    ["tomatos", "a", "have"],
    ["a", "tomatos", "have"],
  ]) {
    await margin.checkEssay(original);
    for (const word of order) await margin.acceptCorrection(word);
    await expect(margin.essay).toHaveValue(corrected);
  }
  await margin.checkEssay(`${original}\n\n${original}`);
  await margin.getButton("Accept all").click();
  await expect(margin.essay).toHaveValue(`${corrected}\n\n${corrected}`);
  await margin.getButton("Undo").click();
  await expect(margin.essay).toHaveValue(`${original}\n\n${original}`);
});

test("undo steps through a correction and then the typing, and redo restores both", async ({
  margin,
  page,
}) => {
  await margin.essay.pressSequentially("I am agree.");
  await margin.waitForCheck();
  await margin.acceptCorrection("am");
  await expect(margin.essay).toHaveValue("I agree.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue("I am agree.");
  await page.keyboard.press("ControlOrMeta+z");
  expect((await margin.essay.inputValue()).length).toBeLessThan("I am agree.".length);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(margin.essay).toHaveValue("I agree.");
});

test("emoji and Chinese characters do not shift an underline or its correction", async ({ margin }) => {
  await margin.checkEssay("I love 寿司 🍣👍🏾 and she like it too.");
  await expect(margin.underlines).toHaveText(["like"]);
  await margin.acceptCorrection("like");
  await expect(margin.essay).toHaveValue("I love 寿司 🍣👍🏾 and she likes it too.");
});

test("the keyboard alone navigates between notes, accepts and dismisses", async ({ margin, page }) => {
  await margin.checkEssay("She have a apple and three tomatos.");
  await page.keyboard.press("Home");
  for (const [key, replacement] of [
    ["F8", "has"],
    ["Alt+ArrowDown", "an"],
    ["Shift+F8", "has"],
    ["Alt+ArrowUp", "tomatoes"],
  ]) {
    await page.keyboard.press(key);
    await expect(margin.getButton(`Accept: ${replacement}`)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(margin.essay).toHaveValue("She have a apple and three tomatoes.");
  await margin.waitForCheck();
  await page.keyboard.press("Shift+F8");
  await expect(margin.getButton("Accept: an")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(margin.essay).toBeFocused();
  await page.keyboard.type("n");
  await expect(margin.essay).toHaveValue("She have an apple and three tomatoes.");
});

test("after a correction, F8 focuses the next note", async ({ margin, page }) => {
  await margin.checkEssay("She have a apple and three tomatos.");
  await margin.acceptCorrection("have");
  await page.keyboard.press("F8");
  await expect(margin.getButton("Accept: an")).toBeFocused();
});

test("hints name the error and let the learner try before the answer shows", async ({ margin, page }) => {
  await page.getByLabel("Hints first").check();
  await margin.checkEssay("She have a apple and three tomatos.");
  await expect(margin.getButton("Accept all")).toBeHidden();
  await margin.clickUnderline("tomatos");
  await expect(margin.note.locator(".kind")).toHaveText("Spelling");
  await expect(page.getByText("tomatoes")).toHaveCount(0);

  const answerInput = page.getByLabel("Your correction");
  await answerInput.fill("tomatose");
  await answerInput.press("Enter");
  await expect(margin.note).toContainText("Try again");
  await answerInput.fill("tomatoes");
  await answerInput.press("Enter");
  await expect(margin.essay).toHaveValue("She have a apple and three tomatoes.");

  await margin.clickUnderline("a");
  await margin.getButton("Show the answer").click();
  await expect(margin.getButton("Accept: an")).toBeFocused();
});

test("each sample gets notes, and more of them at each level", async ({ margin }) => {
  const noteCounts = [];
  for (const level of ["Careful", "Balanced", "Thorough"]) {
    await margin.selectSetting(level);
    let noteCount = 0;
    for (const sample of ["A story", "An opinion essay", "A formal email"]) {
      await margin.getButton(sample).click();
      await margin.waitForCheck();
      expect(await margin.underlines.count()).toBeGreaterThan(3);
      noteCount += await margin.underlines.count();
      await margin.essay.clear();
    }
    noteCounts.push(noteCount);
  }
  expect(noteCounts[0]).toBeLessThan(noteCounts[1]);
  expect(noteCounts[1]).toBeLessThan(noteCounts[2]);
});

test("a chosen dialect names the other spelling as a variant", async ({ margin }) => {
  await margin.checkEssay("My favourite colour is blue. My favorite color is blue.");
  await expect(margin.headline).toContainText("No notes");
  await margin.selectSetting("British");
  await expect(margin.underlines).toHaveText(["favorite", "color"]);
  await margin.clickUnderline("color");
  await expect(margin.note).toContainText("is the American form");
});

test("another language gets one notice and no verdict", async ({ margin }) => {
  await margin.checkEssay("Mañana vamos a la playa con mis primos.");
  await expect(margin.notices).toHaveText([/does not look like English or Chinese/]);
  await expect(margin.underlines).toHaveCount(0);
  await expect(margin.headline).toHaveText("Not checked");
});

test("markup in an essay is escaped", async ({ margin, page }) => {
  const essay = 'She like <img src=x onerror="document.title=1"> and <b>cats</b> &amp; dogs.';
  await margin.checkEssay(essay);
  await expect(page.locator(".mirror")).toHaveText(essay);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});
