// Editing while checks run: IME composition, underline layout and long texts.

import { expect, test } from "../support/fixtures.js";
import { watchChecks } from "../support/watch.js";

test.beforeEach(({ margin }) => margin.openPage());

test("an IME composition is not checked until it ends", async ({ margin, page }) => {
  await margin.checkEssay("She like the word ");
  const getCheckedTexts = await watchChecks(page);
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("Input.imeSetComposition", { text: "xuexi", selectionStart: 5, selectionEnd: 5 });
  await page.waitForTimeout(3000);
  expect(await getCheckedTexts()).toEqual([]);

  await cdpSession.send("Input.insertText", { text: "学习" });
  await margin.waitForCheck();
  await expect(margin.essay).toHaveValue("She like the word 学习");
  expect(await getCheckedTexts()).toEqual(["She like the word 学习"]);
});

test("an underline stays under its word through scrolling, zoom and a narrow window", async ({
  margin,
  page,
}) => {
  const essay =
    "The train was late, so we walked to the museum and spent the afternoon there.\n".repeat(80) +
    "He swim well.";
  await margin.checkEssay(essay);
  const cdpSession = await page.context().newCDPSession(page);
  for (const [width, zoom] of [
    [1280, 1],
    [1280, 1.75],
    [700, 1.75],
    [320, 1],
  ]) {
    const metrics = {
      width: Math.round(width / zoom),
      height: Math.round(800 / zoom),
      deviceScaleFactor: zoom,
      mobile: false,
    };
    await cdpSession.send("Emulation.setDeviceMetricsOverride", metrics);
    await page.keyboard.press("Escape");
    await margin.clickUnderline("swim");
    await expect(margin.note).toContainText("swim");
    const caret = await margin.essay.evaluate((textarea) => textarea.selectionStart);
    expect(essay.slice(caret - 3, caret + 3)).toContain("swim");

    const underlineBox = await margin.underlines.boundingBox();
    const editorBox = await margin.essay.boundingBox();
    expect(underlineBox.x + underlineBox.width).toBeLessThan(editorBox.x + editorBox.width);
    expect(underlineBox.y + underlineBox.height).toBeLessThan(editorBox.y + editorBox.height);
    expect(await margin.essay.evaluate((textarea) => textarea.scrollHeight - textarea.clientHeight)).toBe(0);
  }
});

test("typing straight after a long paste is kept, and stale results are discarded", async ({
  margin,
  page,
}) => {
  const pastedText = "The dog run fast. ".repeat(5000);
  await margin.pasteEssay(pastedText);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("It was sunny. ");
  await margin.waitForCheck();
  await expect(margin.essay).toHaveValue(`It was sunny. ${pastedText}`);
  await expect(margin.headline).toHaveText("5000 notes");
  expect(new Set(await margin.underlines.allTextContents())).toEqual(new Set(["run"]));

  await page.keyboard.press("ControlOrMeta+End");
  await expect(margin.underlines.last()).toBeInViewport();
});

test("the sentences on screen are checked first, with progress shown", async ({ margin, page }) => {
  const essay = Array.from({ length: 1500 }, (_, index) => `She have ${index + 2} books on her desk.`).join(
    "\n",
  );
  await margin.pasteEssay(essay);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".mirror > div:last-child mark")).toHaveText("have");
  expect(await page.locator("progress").evaluate((bar) => bar.value)).toBeLessThan(50);
});

test("200,000 characters are checked, and one more is rejected without data loss", async ({
  margin,
  page,
}) => {
  const lastSentence = "She have a 🍣.";
  const maxLengthText =
    "We went home.\n".repeat(20_000).slice(0, 200_000 - [...lastSentence].length - 9) +
    "\n".repeat(9) +
    lastSentence;
  await margin.checkEssay(maxLengthText);
  await expect(margin.underlines.last()).toHaveText("have");
  await page.keyboard.type("!");
  await expect(margin.notices).toHaveText([/not added.*200,000 characters/]);
  await margin.pasteEssay(`${maxLengthText}!`);
  expect((await margin.essay.inputValue()) === maxLengthText).toBe(true);
});

test("accepting all on many lines changes only the corrected spans, and one undo reverts it", async ({
  margin,
  page,
}) => {
  const essay = "She have a cat.  Type\u00a0`<b>&amp;</b>` to see it.\n\n\t".repeat(1000) + "She have a dog.";
  await margin.checkEssay(essay);
  const underlinedTexts = await margin.underlines.allTextContents();
  expect(new Set(underlinedTexts)).toEqual(new Set(["have"]));
  await margin.getButton("Accept all").click();
  await expect(margin.essay).toHaveValue(essay.replaceAll("have", "has"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue(essay);
});
