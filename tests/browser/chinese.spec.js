// Chinese essays, IME input and the Chinese interface.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.js";
import { watchChecks } from "../support/watch.js";

test("a learner types through an input method, accepts a correction and undoes it", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.essay.focus();
  const cdpSession = await page.context().newCDPSession(page);
  const setComposition = (text) =>
    cdpSession.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  for (const [pinyin, committedText] of [
    ["wo mei tian qu", "我每天去"],
    ["xue xiao", "学效"],
    ["shang ke", "上课。"],
  ]) {
    await setComposition(pinyin);
    await cdpSession.send("Input.insertText", { text: committedText });
  }
  await expect(margin.underlines).toHaveText(["效"]);

  // An IME composition next to the underline is neither checked nor interrupted.
  await margin.waitForCheck();
  const getCheckedTexts = await watchChecks(page);
  await margin.essay.evaluate((essay) => {
    essay.setSelectionRange(8, 8);
    window.compositionEndCount = 0;
    essay.addEventListener("compositionend", () => (window.compositionEndCount += 1));
  });
  await setComposition("xuexi");
  await page.waitForTimeout(3000);
  expect([await getCheckedTexts(), await page.evaluate(() => window.compositionEndCount)]).toEqual([[], 0]);
  await cdpSession.send("Input.insertText", { text: "学习" });
  await margin.waitForCheck();
  await expect(margin.essay).toHaveValue("我每天去学效上课学习。");

  await margin.clickUnderline("效");
  await expect(margin.note.locator(".pinyin").first()).toHaveText("xiào");
  await margin.getButton("Accept: 校").click();
  await expect(margin.essay).toHaveValue("我每天去学校上课学习。");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue("我每天去学效上课学习。");
  await expect(margin.underlines).toHaveText(["效"]);
});

test("only the detected language's pack is downloaded, and the language setting overrides detection", async ({
  margin,
  site,
}) => {
  await margin.openPage();
  expect(site.countRequests("packs/")).toBe(0);
  await margin.checkEssay("我們昨天去看了足球比塞。");
  await expect(margin.essay).toHaveAttribute("lang", "zh");
  await margin.acceptCorrection("塞");
  await expect(margin.essay).toHaveValue("我們昨天去看了足球比賽。");
  expect([site.countRequests("packs/en-"), site.countRequests("zh-perplexity")]).toEqual([0, 0]);

  await margin.selectSetting("English");
  await expect(margin.notices).toHaveText([/looks like Chinese, but/]);
  expect(site.countRequests("packs/en-detector")).toBeGreaterThan(0);
});

test("switching languages ten times leaves one worker of the same size", async ({ margin, page }) => {
  await margin.openPage();
  const memorySizes = [];
  for (let round = 0; round < 5; round++) {
    await margin.pasteEssay("They is here.");
    await expect(margin.underlines).toHaveText(["is"]);
    await margin.pasteEssay("我每天去学效上课。");
    await expect(margin.underlines).toHaveText(["效"]);
    await expect.poll(() => page.workers().length).toBe(1);
    memorySizes.push(await margin.getEngineMegabytes());
  }
  expect(memorySizes[4]).toBeLessThan(memorySizes[0] + 5);
});

test("a selection is corrected without the optional model, and the trace offers its download", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.checkEssay("她唱歌唱的很好听。");
  await margin.selectText("唱的");
  await margin.getButton("Fix this").click();
  await expect(margin.note.locator(".fix").first()).toContainText("唱得");
  await margin.getButton("How this was found").click();
  const rows = page.getByRole("dialog").locator("tbody tr");
  await expect(rows).toHaveCount(6);
  await margin.getButton(/Download the language model/).click();
  await expect(rows).toHaveCount(9, { timeout: 100_000 });
  await expect(rows.last().locator("td").last()).toHaveText(/^\d/);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and its notes are in Chinese, until another language is chosen", async ({
    margin,
    page,
  }) => {
    await margin.openPage();
    await page.getByRole("textbox", { name: "你的文章" }).fill("We ate a egg.");
    await margin.clickUnderline("a");
    await expect(margin.note).toContainText("“egg”以元音开头");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await margin.getButton("设置").click();
    await page.getByRole("combobox", { name: /界面语言/ }).selectOption("en");
    await expect(margin.note).toContainText("starts with a vowel sound");
    await page.reload();
    await expect(margin.essay).toHaveValue("We ate a egg.");
  });
});
