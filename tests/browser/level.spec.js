// The Level tab: the estimate, word levels, observations on style, and progress.

import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { ADVANCED_ESSAY, LETTER } from "../support/essays.js";
import { captureDownload } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const RANGE_PATTERN = /[ABC][12](–[ABC][12])?/;

/** Records the last assessment that a worker sent as `window.assessment`. It must precede the page's load. */
const watchAssessments = (page) =>
  page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => {
          if (data.includes?.('"Assessed":{')) window.assessment = JSON.parse(data).Update.update.Completed.Assessed;
        });
      }
    };
  });

test("the tab gives a range, a profile and remarks that point into the text, or the reason that it cannot", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.fillEssay("My cat is small.");
  await margin.levelTab.click();
  await expect(page.locator(".estimate")).toContainText(/^No level.*50/);

  await margin.fillEssay(LETTER);
  await expect(margin.levelTab).toHaveText(RANGE_PATTERN);
  await expect(page.locator(".estimate")).toContainText(/reads like.*an estimate from one text, not a grade/);
  await expect(page.locator(".profile dd")).toHaveText(Array(4).fill(/^about [ABC][12]$/));
  await page.locator(".next-steps .statement").first().dblclick();
  const highlights = page.locator(".mirror .subject");
  await expect(highlights.first()).toBeInViewport();

  // Composition suspends checking, so the earlier assessment stays on screen.
  const highlightedText = (await highlights.allTextContents()).join("");
  await margin.essay.evaluate((essay) => {
    essay.value = `é\n${essay.value}`;
    essay.dispatchEvent(new InputEvent("input", { isComposing: true }));
  });
  await expect(margin.headline).toHaveAttribute("data-stage", "checking");
  expect((await highlights.allTextContents()).join("")).toBe(highlightedText);
  await expect(margin.levelTab).toHaveText(RANGE_PATTERN);
});

test("accepted fixes leave the estimate as it was, also after a reload, and typed ones change it", async ({
  margin,
  page,
}) => {
  const getLevel = () => page.evaluate(() => assessment.level.Ok);
  await watchAssessments(page);
  await margin.openPage();
  const originalText = ADVANCED_ESSAY.replace("has widened", "has widene");
  await margin.fillEssay(originalText);
  const originalLevel = await getLevel();
  await margin.getButton("Accept all").click();
  await margin.waitForCheck();
  const correctedText = await margin.essay.inputValue();
  expect(correctedText).not.toBe(originalText);
  expect(await getLevel()).toEqual(originalLevel);

  await margin.getButton("Undo").click();
  await margin.selectText("widene");
  await margin.essay.press("ArrowRight");
  await margin.essay.press("d");
  await margin.waitForCheck();
  await expect(margin.essay).toHaveValue(correctedText);
  expect((await getLevel()).score).toBeGreaterThan(originalLevel.score);

  await margin.fillEssay(originalText);
  await margin.getButton("Accept all").click();
  await margin.essay.press("ControlOrMeta+Home");
  await margin.essay.pressSequentially("Oh");
  await margin.essay.press("Backspace");
  await margin.essay.press("Backspace");
  await margin.openPage();
  await expect(margin.essay).toHaveValue(correctedText);
  expect(await getLevel()).toEqual(originalLevel);
});

test("an observation follows the genre, applies an alternative as one undo step, and stays dismissed", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.fillEssay(LETTER);
  await margin.levelTab.click();
  const genre = page.getByRole("combobox", { name: "Type of text" });
  const observation = page.locator(".observation", { has: page.locator(".sentence", { hasText: /^wanna$/ }) });
  await genre.selectOption("informal-message");
  await expect(observation).toHaveCount(0);
  await genre.selectOption("formal-letter");
  await observation.locator(".statement").click();
  await expect(page.locator(".mirror .subject")).toHaveText(["wanna"]);

  await observation.locator(".fix").first().dblclick();
  await expect(margin.essay).toHaveValue(/I (want|would like) to tell/);
  await margin.getButton("Undo").click();
  await expect(margin.essay).toHaveValue(LETTER);

  await observation.locator(".statement").click();
  await margin.getButton("Dismiss").click();
  await margin.openPage();
  await margin.levelTab.click();
  await expect(genre).toHaveValue("formal-letter");
  await expect(page.locator(".observation").first()).toBeVisible();
  await expect(observation).toHaveCount(0);
});

test("an assignment sets the genre, and with hints only no alternative is a button", async ({ margin, page, site }) => {
  await page.goto(`${site.url}#genre=formal-letter&feedback=hints`);
  await margin.fillEssay(LETTER);
  await margin.levelTab.click();
  await expect(page.getByRole("combobox", { name: "Type of text" })).toBeDisabled();
  await page.locator(".observation .statement", { hasText: "wanna" }).click();
  await expect(page.locator(".observation.open .answer button")).toHaveText(["Dismiss"]);
});

test("words are highlighted by CEFR or HSK level without moving the text", async ({ margin, page }) => {
  const getLayout = () => page.locator(".mirror > div").evaluateAll((lines) => lines.map((line) => line.offsetHeight));
  const words = page.locator(".mirror [class*=word-level-]");
  await margin.openPage();
  await margin.fillEssay(ADVANCED_ESSAY);
  await page.locator(".level-link").click();
  const expectedLayout = await getLayout();
  await expect(words).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Show word levels in my text" }).check();
  await expect(page.locator(".mirror .word-level-1", { hasText: /^people$/ })).toHaveCount(1);
  expect(await getLayout()).toEqual(expectedLayout);
  await margin.getButton(/^B2 \d+%$/).click();
  await expect(words).toHaveCount(await page.locator(".mirror .word-level-4").count());

  await margin.fillEssay("我每天去学校学习。我们应该保护环境。");
  await expect(page.locator(".estimate")).toContainText("No level");
  await margin.getButton(/^HSK 1 \d+%$/).click();
  await expect(words.filter({ hasText: "学校" })).toHaveCount(1);
});

test("the level is charted across drafts and essays, accessibly on a phone", async ({ margin, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await margin.openPage();
  await margin.fillEssay(LETTER);
  await margin.getButton("My essays").click();
  await margin.getButton(/^New essay/).click();
  await margin.fillEssay(LETTER);
  await margin.fillEssay(ADVANCED_ESSAY);
  await margin.openPage();
  await margin.levelTab.click();
  for (const name of ["The drafts of this essay", "Your essays"]) {
    const chart = page.getByRole("figure", { name });
    await expect(chart.locator("li b")).toHaveText([/^[AB]/, /C[12]$/]);
    await expect(chart.locator("svg rect")).toHaveCount(2);
  }
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test("the printed report and the Word export have the level, the key points and the observations", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.fillEssay(LETTER);
  await margin.setTask("Write a formal letter to complain about a hotel.", "Ask for your money back");
  await margin.getButton("Notes").click();
  const { content } = await captureDownload(page, () => margin.clickMoreMenuItem("Export to Word, with comments"));
  await page.evaluate(() => (window.print = () => {}));
  await margin.clickMoreMenuItem("Print a report");
  const comments = Buffer.from(unzipSync(content)["word/comments.xml"]).toString();
  for (const report of [comments, await page.locator(".printed").textContent()]) {
    expect(report).toMatch(/This text reads like [ABC][12]/);
    expect(report).toContain("Covered: Ask for your money back");
    expect(report).toContain("“wanna”");
  }
});

test("a failed assessment leaves the notes, and can be retried", async ({ margin, page, site }) => {
  const failFirstAssessment = `const post = postMessage;
    self.postMessage = (json) => {
      if (!json.includes('"Assessed"')) return post(json);
      self.postMessage = post;
      const { request_id } = JSON.parse(json).Update;
      post(JSON.stringify({ Update: { request_id, update: { Failed: { id: "stopped-answering" } } } }));
    };`;
  site.overrideResponse("/worker.js", (response, script) => response.end(`${script}\n${failFirstAssessment}`), Infinity);
  await margin.openPage();
  await margin.fillEssay(LETTER);
  await expect(margin.underlines.filter({ hasText: "freind" })).toHaveCount(2);
  await expect(margin.notices).toHaveCount(0);
  await margin.levelTab.click();
  await margin.getButton("Try again").click();
  await expect(margin.levelTab).toHaveText(RANGE_PATTERN);
});
