// The undo history, and protection against double clicks.

import { expect, test } from "../support/fixtures.js";

const ORIGINAL_TEXT = "She have a apple and three tomatos.";

test.beforeEach(async ({ margin }) => {
  await margin.openPage();
  await margin.checkEssay(ORIGINAL_TEXT);
});

test("undo leaves a caret, by button or by key, so the next key replaces nothing", async ({
  margin,
  page,
}) => {
  for (const undo of [() => margin.getButton("Undo").click(), () => page.keyboard.press("ControlOrMeta+z")]) {
    await margin.checkEssay(ORIGINAL_TEXT);
    await margin.getButton("Accept all").click();
    await margin.waitForCheck();
    await undo();
    await expect(margin.essay).toHaveValue(ORIGINAL_TEXT);
    await page.keyboard.press("Space");
    expect((await margin.essay.inputValue()).replaceAll(" ", "")).toBe(ORIGINAL_TEXT.replaceAll(" ", ""));
  }
});

test("after a correction by keyboard, Enter goes to the next note and never into the essay", async ({
  margin,
  page,
}) => {
  await page.keyboard.press("Home");
  await page.keyboard.press("F8");
  await expect(margin.getButton("Accept: has")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(margin.getButton("Accept: an")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(margin.essay).toHaveValue("She has an apple and three tomatos.");
});

test("a double click on a correction or on Dismiss acts once", async ({ margin }) => {
  await margin.clickUnderline("have");
  await margin.getButton("Accept: has").dblclick({ delay: 60 });
  await margin.waitForCheck();
  await expect(margin.essay).toHaveValue(ORIGINAL_TEXT.replace("have", "has"));
  await margin.getButton("Dismiss").dblclick({ delay: 60 });
  await margin.waitForCheck();
  await expect(margin.underlines).toHaveText(["tomatos"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("a double tap on Dismiss acts once", async ({ margin, page }) => {
    await margin.getButton("Next note").tap();
    await margin.getButton("Dismiss").scrollIntoViewIfNeeded();
    const { x, y } = await margin.getButton("Dismiss").boundingBox();
    await page.touchscreen.tap(x + 20, y + 10);
    await page.touchscreen.tap(x + 24, y + 12);
    await margin.waitForCheck();
    await expect(margin.underlines).toHaveCount(2);
    await expect(margin.essay).toHaveValue(ORIGINAL_TEXT);
  });
});

test("one history undoes corrections and dismissals in reverse order", async ({ margin, page }) => {
  await margin.acceptCorrection("have");
  await margin.acceptCorrection("tomatos");
  await margin.clickUnderline("a");
  await margin.getButton("Dismiss").click();
  await expect(margin.underlines).toHaveCount(0);
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Fruit");

  await margin.getButton("Undo").click();
  await expect(margin.underlines).toHaveText(["a"]);
  await expect(margin.essay).toHaveValue("She has a apple and three tomatoes.");
  await margin.getButton("Undo").click();
  await expect(margin.essay).toHaveValue("She has a apple and three tomatos.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue(ORIGINAL_TEXT);
  await expect(margin.getButton("Undo")).toBeHidden();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Fruit");
});

test("a click on a menu's backdrop only closes the menu", async ({ margin, page }) => {
  const { x, y, width } = await margin.getButton("Accept all").boundingBox();
  await margin.getButton("Settings").click();
  await page.mouse.click(x + width - 5, y + 10);
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeHidden();
  await expect(margin.essay).toHaveValue(ORIGINAL_TEXT);
});

test("a dismissed note stays dismissed when its neighbour is corrected, and after a reload", async ({
  margin,
}) => {
  await margin.clickUnderline("a");
  await margin.getButton("Dismiss").click();
  await margin.acceptCorrection("have");
  await expect(margin.underlines).toHaveText(["tomatos"]);
  await margin.openPage();
  await expect(margin.underlines).toHaveText(["tomatos"]);
});

test("Accept all never takes the text past the limit", async ({ margin }) => {
  const lastSentences = "We ate a egg. We ate a orange.";
  await margin.checkEssay(
    "We went home.\n".repeat(14_000).padEnd(199_999 - lastSentences.length, "\n") + lastSentences,
  );
  await margin.getButton("Accept all").click();
  await expect(margin.notices).toHaveText([/1 fix was left out/]);
  await margin.waitForCheck();
  expect((await margin.essay.inputValue()).slice(-31)).toBe("We ate an egg. We ate a orange.");
  await expect(margin.headline).toHaveText("1 note");
});
