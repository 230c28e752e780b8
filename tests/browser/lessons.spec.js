// Lessons: loading on demand, their exercises, and their use in a widget and a frame.

import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";

const ESSAY = "My aunt live in Spain.";
const LESSON_TITLE = "He, she or it + verb";

/** Opens the exercises of `rule`, with `sentences` in place of the real ones. Its lesson is under `kindTitle`. */
async function openExercises(margin, site, { kindTitle, rule }, sentences) {
  site.overrideResponse("exercises.tsv", (response) =>
    response.end(sentences.map((sentence) => `${rule}\t${sentence}`).join("\n")),
  );
  await margin.clickMoreMenuItem("Practise my errors");
  const group = margin.page.locator(".lesson-group", { has: margin.page.getByText(kindTitle, { exact: true }) });
  await group.locator("summary").click();
  await group.getByRole("button").first().click();
  await margin.getButton("Try the exercises").click();
}

test("a lesson is fetched when it is opened, and closing it returns to the note", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.fillEssay(ESSAY);
  await margin.getButton("Settings").click();
  await page.getByRole("combobox", { name: "My first language" }).selectOption("Chinese");
  await margin.getButton("Close").click();
  expect(site.countRequests("lessons/")).toBe(0);
  await margin.openFirstLesson();
  const dialog = page.getByRole("dialog", { name: LESSON_TITLE });
  await expect(dialog.locator(".lesson .sentence b").first()).toBeVisible();
  await expect(dialog.locator(".example dd")).toHaveCount(2);
  await expect(dialog.locator(".tip").first()).toContainText("Chinese");
  await page.keyboard.press("Escape");
  await expect(margin.getButton("Learn this")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog.locator(".lesson")).toBeVisible();
  expect(site.countRequests("lessons/")).toBe(1);
});

test("a failed fetch names its cause, and can be retried", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.fillEssay(ESSAY);
  site.overrideResponse("en/en.ftl", (response) => response.writeHead(503).end());
  site.overrideResponse("en/en.ftl", (response) => response.end("<html>Sign in</html>"));
  await margin.openFirstLesson();
  for (const cause of ["the server answered 503", "did not arrive whole"]) {
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
    await margin.getButton("Try again").press("Enter");
  }
  await expect(page.locator(".lesson")).toBeVisible();
});

test.describe("in a Chinese interface", () => {
  test.use({ locale: "zh-CN" });

  test("a lesson is in Chinese, and in English if that file is missing", async ({ margin, page, site }) => {
    await margin.openPage();
    await page.locator(".sheet textarea").fill(ESSAY);
    await page.locator(".note .heading").click();
    site.overrideResponse("zh-Hans.ftl", (response) => response.writeHead(404).end());
    for (const expected of [/^[ -~]+$/, /\p{Script=Han}/u]) {
      await page.locator(".learn").press("Enter");
      await expect(page.locator(".lesson p").first()).toHaveText(expected);
      await page.keyboard.press("Escape");
    }
  });
});

test("missing words, extra words and punctuation can be answered", async ({ margin, page, site }) => {
  await margin.openPage();
  const cases = [
    ["My mother is [>a ]doctor.", "a"],
    ["My mother is [>a ]doctor. ", "a doctor"],
    ["We discussed [about >]the problem.", ""],
    ["[However>However,] the room was small.", "However,"],
    ["She [don't>doesn't] like coffee.", "does not"],
  ];
  const sentences = cases.map(([sentence]) => sentence);
  await openExercises(margin, site, { kindTitle: "Word choice", rule: "word-choice" }, sentences);
  await expect(page.locator(".question")).toHaveText("My mother is ___ doctor.");
  for (const [, answer] of cases) {
    await expect(page.getByLabel("Your correction")).toBeFocused();
    await margin.submitAnswer(answer);
    await expect(margin.getButton("Next")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("5 of 5 right the first time. Next practice: in 2 days.")).toBeVisible();
});

test("where the checker finds no error, only the exercise's answer is right", async ({ margin, page, site }) => {
  await margin.openPage();
  const sentences = ["I [like>love] my town.", "She [has not>never has] seen it."];
  await openExercises(margin, site, { kindTitle: "Word choice", rule: "word-choice" }, sentences);
  const verdict = page.locator(".verdict[role=status]");
  for (const answer of ["like", " LIKE "]) {
    await margin.submitAnswer(answer);
    await expect(verdict).toContainText(/not right yet|Not yet/);
  }
  await margin.submitAnswer("love");
  await margin.getButton("Next").click();
  await margin.submitAnswer("hasn't");
  await expect(verdict).toContainText("not sure");
  await margin.getButton("Show the answer").press("Enter");
  await margin.getButton("Next").press("Enter");
  await expect(page.getByText("0 of 1 right the first time. Margin was not sure about 1 answer.")).toBeVisible();
});

test("a Chinese essay has Chinese lessons, whose answers the Chinese checker verifies", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.fillEssay("我每天去学校上课。");
  await openExercises(margin, site, { kindTitle: "Wrong word", rule: "zh-de-attributive" }, ["我每天去[学效>学校]上课。"]);
  await margin.submitAnswer("去学校");
  await expect(page.locator(".solution ins")).toHaveText("校");
  expect(site.countRequests("lessons/zh/")).toBe(2);
  expect(site.countRequests("en-detector")).toBe(0);
});

test("a widget and a frame on another origin open lessons", async ({ page, site, course }) => {
  await page.goto(course.addPage(`<script src="${site.url}margin.js"></script><margin-editor></margin-editor>`));
  await page.evaluate(() => addEventListener("margin-checked", ({ detail }) => (window.findings = detail.findings)));
  await page.getByRole("textbox").fill(`🍣 ${ESSAY}`);
  await expect
    .poll(() => page.evaluate(() => window.findings?.[0]))
    .toMatchObject({ start: 11, rule: "singular-subject", evidence: [{ start: 3, end: 10 }] });
  const completeExercise = async (margin) => {
    await margin.openFirstLesson();
    await margin.getButton("Try the exercises").click();
    await margin.getButton("Show the answer").click();
    await expect(margin.page.getByRole("dialog", { name: LESSON_TITLE }).locator("ins")).toBeInViewport();
  };
  await completeExercise(new MarginPage(page));

  await page.goto(course.addPage(`<iframe width="900" height="600" src="${site.url}embed.html"></iframe>`, "b.html"));
  const framedMargin = new MarginPage(page.frameLocator("iframe"));
  await framedMargin.fillEssay(ESSAY);
  await completeExercise(framedMargin);
});
