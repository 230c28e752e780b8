// Spaced repetition: sessions, the schedule across days and reloads, and the progress list.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";
import { REPOSITORY_ROOT } from "../support/server.js";

const ESSAY = "My aunt live in Spain.";
const exerciseRows = readFileSync(`${REPOSITORY_ROOT}/public/lessons/en/exercises.tsv`, "utf8");
/** The correction of each incorrect sentence. */
const CORRECTIONS = new Map([
  [ESSAY, "lives"],
  ...exerciseRows
    .matchAll(/\t(.*)\[(.*)>(.*)\](.*)/g)
    .map(([, before, incorrect, correct, after]) => [before + incorrect + after, correct]),
]);

/** Runs one session of three cards, and returns their sentences. It answers `correctCount` of them correctly. */
async function completeSession(margin, correctCount) {
  await margin.startPractice();
  const sentences = [];
  for (let index = 0; index < 3; index++) {
    await expect(margin.page.getByRole("dialog")).toContainText(`${index + 1} of 3`);
    sentences.push(await margin.page.locator(".question").textContent());
    if (index < correctCount) await margin.submitAnswer(CORRECTIONS.get(sentences[index]));
    else await margin.getButton("Show the answer").press("Enter");
    await margin.getButton("Next").press("Enter");
  }
  return sentences;
}

async function reloadOnDay(margin, day) {
  await margin.page.clock.setSystemTime(new Date(2040, 0, day, 12));
  await margin.openPage();
}

test("a rule is scheduled from its results, and its progress shows once it is measured", async ({
  margin,
  page,
  context,
  site,
}) => {
  await reloadOnDay(margin, 1);
  await margin.fillEssay(ESSAY);
  await margin.acceptCorrection("live");
  const dialog = page.getByRole("dialog");
  const firstSentences = await completeSession(margin, 0);
  expect(firstSentences[0]).toBe(ESSAY);
  await expect(dialog).toContainText("0 of 3 right the first time. Next practice: tomorrow.");

  await reloadOnDay(margin, 1);
  await margin.clickMoreMenuItem("Practise my errors");
  await expect(dialog).toContainText("That is all for today.");
  await expect(page.locator(".rule-list li")).toHaveText(["He, she or it + verbNext practice: tomorrow."]);

  await reloadOnDay(margin, 2);
  const secondTab = new MarginPage(await context.newPage(), site.url);
  await secondTab.openPage();
  await secondTab.clickMoreMenuItem("Practise my errors");
  await expect(secondTab.page.getByRole("dialog")).toContainText("You have 1 rule to practise today.");
  await page.bringToFront();
  const secondSentences = await completeSession(margin, 3);
  expect(firstSentences.filter((sentence) => secondSentences.includes(sentence))).toEqual([ESSAY]);
  await expect(dialog).toContainText(/3 of 3 right the first time\. Next practice: in \d days\./);
  await margin.getButton("Done").click();
  for (const tab of [page, secondTab.page]) {
    await expect(tab.locator(".rule-list")).toContainText("Getting better. Now: 3 of 3 right. Before: 0 of 3.");
  }
});

test("an error that an earlier release stored is practised under its general rule", async ({ margin, page }) => {
  await margin.openPage();
  await margin.getButton("My essays").click();
  await page.locator(".panel [type=file]").setInputFiles(`${REPOSITORY_ROOT}/app/web/tests/stored-2.json`);
  await expect(margin.essay).toHaveValue(/^She has a cat/);
  await margin.startPractice();
  await expect(page.locator(".question")).toHaveText("She have a cat.");
  await margin.submitAnswer("had");
  await expect(page.getByRole("dialog")).toContainText("That is right.");
  const getStoredValue = (key) => page.evaluate((key) => JSON.parse(localStorage[key]), key);
  expect((await getStoredValue("margin.history.a1")).mistakes[0].times_right).toBe(2);
  expect(await getStoredValue("margin.practice")).toMatchObject({ agreement: [{ outcome: "correct" }] });
});
