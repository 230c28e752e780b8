// The Task tab: key points, topic, unanswered questions and sentence comparison.

import AxeBuilder from "@axe-core/playwright";
import { uploadFiles } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const ESSAY =
  "Riding a bike is very good for your health, because you get exercise every day. " +
  "Cycling on the main roads is not dangerous at all.\n\n" +
  "My aunt bakes a delicious chocolate cake with strawberries. " +
  "In conclusion, riding a bicycle is really good for your health, as you get exercise daily.";
const PROMPT = "Should towns encourage people to cycle?";
const KEY_POINTS =
  "Cycling keeps people healthy\nCycling on busy roads is dangerous\nChildren must wear helmets";

const INSTRUCTIONS =
  "Say when you can travel | I can only come in March.\nAsk about clothes and money | keywords: wear, cash";
const HOBBY_ESSAY =
  "Describe a hobby. On Saturdays I collect old stamps. My brother keeps two parrots in his kitchen.";

async function analyzeHobbyEssay(margin) {
  await margin.openPage();
  await margin.checkEssay(HOBBY_ESSAY);
  await margin.setTask("", "Describe a hobby\nThe bus was late.");
}

async function analyzeEssay(margin, keyPoints = KEY_POINTS) {
  await margin.openPage();
  await margin.checkEssay(ESSAY);
  await margin.setTask(PROMPT, keyPoints);
}

const getSelectedText = (margin) =>
  margin.essay.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );

test("an essay is analyzed against its task, and reanalyzed after each edit", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.checkEssay(ESSAY);
  expect(site.countRequests("encoder")).toBe(0);
  await margin.setTask(PROMPT, KEY_POINTS);

  await expect(margin.verdicts).toHaveText([/Covered/, /Contradicted/, /Missing/]);
  await expect(page.getByRole("region", { name: "Topic" })).toContainText(/is on topic.*My aunt bakes/);
  await expect(page.getByRole("region", { name: "Repeats" })).toContainText(/Riding a bike.*In conclusion/);
  await expect(page.getByText("Only one of them says “not”.")).toBeVisible();

  await margin
    .getButton(/^Cycling on the main roads/)
    .first()
    .click();
  expect(await getSelectedText(margin)).toBe("Cycling on the main roads is not dangerous at all.");
  await page.keyboard.type("Cycling on the main roads can be dangerous.");
  await expect(margin.verdicts).toHaveText([/Covered/, /Covered/, /Missing/]);

  expect(site.countRequests("multilingual") + site.countRequests("en-questions")).toBe(0);
  expect(JSON.stringify(site.requests)).not.toMatch(/cycl|helmet/i);
});

test("instructions are matched, the pasted task covers nothing, and examples are not shown", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await margin.checkEssay("Say when you can travel. Ask about clothes and money.");
  await margin.setTask("", INSTRUCTIONS);
  await expect(margin.verdicts).toHaveText([/Missing/, /Missing/]);
  await expect(page.getByText("Some of your text is copied from the task.")).toBeVisible();

  await margin.essay.fill("I can only travel in July. Could you tell me what kind of clothes and how much money I will need?");
  await expect(margin.verdicts).toHaveText([/Covered/, /Covered/]);
  await expect(page.getByText("Some of your text is copied from the task.")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Key points found" })).not.toContainText(/March|keywords/);

  await margin.getButton("Compare").first().click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(
    "This sentence covers the key point.",
  );
});

test("an assignment shows its points without their examples and keywords", async ({ page, site }) => {
  const settings = new URLSearchParams({ task: "Write to the school.", points: INSTRUCTIONS });
  await page.goto(`${site.url}#${settings}`);
  await expect(page.locator(".assigned")).toContainText(/you can travel\s+Ask about clothes and money/);
  await expect(page.locator(".assigned")).not.toContainText(/March|keywords|\|/);
});

test("a sentence is marked by keyboard, follows edits, and can be unmarked", async ({ margin, page }) => {
  await analyzeHobbyEssay(margin);
  await expect(margin.verdicts).toHaveText([/Not sure|Missing/, /Missing/]);
  const point = page.locator(".point").first();
  const chooseButton = point.getByRole("button", { name: "Choose my sentence" });
  await chooseButton.press("Enter");
  await point.getByRole("group").getByRole("button", { name: /^On Saturdays/ }).press("Enter");
  await expect(point).toContainText(/Covered.*You marked this:.*On Saturdays I collect old stamps\./s);
  await expect(chooseButton).toBeFocused();

  await margin.essay.fill(`Hello! ${HOBBY_ESSAY.replace("old stamps", "rare old stamps")}`);
  await expect(point).toContainText(/You marked this:.*rare old stamps/s);
  await point.getByRole("button", { name: /^On Saturdays/ }).click();
  expect(await getSelectedText(margin)).toBe("On Saturdays I collect rare old stamps.");

  await point.getByRole("button", { name: "Undo my choice" }).click();
  await expect(margin.verdicts).toHaveText([/Not sure|Missing/, /Missing/]);
  await expect(point).not.toContainText("You marked this");
});

test("a marked sentence that is copied or unrelated is refused with the reason", async ({ margin, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await analyzeHobbyEssay(margin);
  for (const [pointIndex, sentence, expectedReason] of [
    [0, "Describe a hobby.", "This is copied from the task."],
    [1, "My brother keeps two parrots in his kitchen.", "This does not seem to be about the point."],
  ]) {
    const point = page.locator(".point").nth(pointIndex);
    await point.getByRole("button", { name: "Choose my sentence" }).click();
    await point.getByRole("group").getByRole("button", { name: sentence }).click();
    await expect(point).toContainText(expectedReason);
  }
  await expect(margin.verdicts).toHaveText([/Not sure|Missing/, /Missing/]);
  await margin.getButton("Choose my sentence").first().click();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the task persists across a reload, and clicking an underline reopens the notes", async ({
  margin,
  page,
}) => {
  await analyzeEssay(margin);
  await margin.checkEssay("She have a bicycle.");
  await page.reload();
  await margin.waitForCheck();
  await margin.getButton("Task").click();
  await expect(margin.verdicts).toHaveCount(3);
  await page.getByText("Task and key points").click();
  await expect(page.getByRole("textbox", { name: "Key points" })).toHaveValue(KEY_POINTS);
  await margin.clickUnderline("have");
  await expect(margin.note).toBeVisible();
});

test("questions are downloaded only on request, and the unanswered ones are listed", async ({
  margin,
  page,
}) => {
  await analyzeEssay(margin, "Riding a bike is good for your health.\nChildren must wear helmets.");
  await page.getByRole("checkbox", { name: "Find unanswered questions" }).check();
  const questions = page.getByRole("region", { name: "Unanswered questions" });
  await expect(questions).toContainText(/wear.*\?/, { timeout: 90_000 });
  await expect(questions).not.toContainText("health");

  await page.getByRole("checkbox", { name: "Find unanswered questions" }).uncheck();
  await expect(questions).toHaveCount(0);
  expect(await margin.getEngineMegabytes(1), "the question models' memory is freed").toBeLessThan(100);
});

test("two sentences are compared, with their words aligned and markup escaped", async ({ margin, page }) => {
  await margin.openPage();
  await margin.compareSentences("The <b>doctor</b> was early.", "The physician was late.");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toHaveText(
    "They seem to disagree. “early” and “late” are opposites.",
  );
  await expect(dialog.getByText("doctor: matches physician")).toBeVisible();
  expect(await dialog.locator("svg path").count()).toBeGreaterThanOrEqual(4);
  await expect(dialog.locator("b")).toHaveCount(0);
  await dialog.getByText("How this was found").click();
  await expect(dialog.getByRole("row", { name: /BERTScore F/ })).toContainText(/0\.\d\d/);

  await dialog.getByRole("textbox", { name: "Second sentence" }).fill("");
  await expect(dialog.getByRole("status")).toBeEmpty();
});

test("Chinese needs the larger model, which waits for consent", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.compareSentences("我喜欢这本书。", "我不喜欢这本书。");
  const downloadButton = margin.getButton(/^Download it \(\d+ MB\)/);
  await expect(downloadButton).toBeVisible();
  expect(site.countRequests("multilingual")).toBe(0);
  await downloadButton.click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Only one of them says “不”.");
});

test("a failed download is reported, does not affect the notes, and can be retried", async ({
  margin,
  page,
  site,
}) => {
  site.overrideResponse("en-encoder/model.safetensors", (response) => response.writeHead(503).end(), 99);
  await analyzeEssay(margin);
  await expect(page.getByText("The task was not checked: the server answered 503")).toBeVisible();
  await margin.checkEssay("She have a bicycle.");
  await expect(margin.underlines).toHaveText(["have"]);
  await margin.waitForAnalysis();
  site.clearOverrides();
  await margin.getButton("Try again").click();
  await expect(margin.verdicts).toHaveCount(3);
});

test("key points that are too long are kept, and rejected with the limit", async ({ margin, page }) => {
  const keyPoints = "Bikes are quiet. ".repeat(300);
  await analyzeEssay(margin, keyPoints);
  await expect(page.getByText("up to 5,000 characters")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Key points" })).toHaveValue(keyPoints);
  await expect(margin.verdicts).toHaveCount(0);
});

for (const [name, width, colorScheme] of [
  ["desktop", 1280, "light"],
  ["phone", 360, "dark"],
]) {
  test(`the results and the comparison fit a ${name} and pass axe`, async ({ margin, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme });
    const expectAccessibleLayout = async () => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      const findOverflowingElements = () =>
        [...document.querySelectorAll("html, .meaning, dialog")].filter(
          (element) => element.scrollWidth > element.clientWidth,
        );
      expect(await page.evaluate(findOverflowingElements)).toEqual([]);
    };
    await analyzeEssay(margin);
    await expect(margin.verdicts).toHaveCount(3);
    await expectAccessibleLayout();
    await margin.getButton("Compare").first().click();
    await page.getByRole("dialog").getByText("How this was found").click();
    await expectAccessibleLayout();
  });
}

test("another essay never shows the previous essay's key point statuses", async ({ margin, site }) => {
  await analyzeEssay(margin);
  await expect(margin.verdicts).toHaveCount(3);
  site.overrideResponse(
    "multilingual-encoder/manifest.json",
    (response) => response.writeHead(503).end(),
    Infinity,
  );
  await uploadFiles(margin.page.locator(".toolbar [type=file]"), { "other.txt": "我每天骑自行车去学校。" });
  await expect(margin.essay).toHaveValue("我每天骑自行车去学校。");
  expect(await margin.verdicts.count()).toBe(0);
});
