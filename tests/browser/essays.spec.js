import { unzipSync } from "fflate";
import { choose, saved } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";

const ESSAY = "Last summer we went to the coast and stayed with my aunt.";

test("text that one key removes is a draft after a reload, in an essay that stays listed", async ({ margin, page }) => {
  await margin.open();
  for (const key of ["Delete", "Backspace", "x"]) {
    await margin.check(ESSAY);
    await page.keyboard.type(` Then ${key}.`);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press(key);
    await page.reload();
    await margin.button("My essays").click();
    await margin.button("New essay").click();
    await margin.button("My essays").click();
    await page.locator(".entry").first().click();
    await margin.more("Drafts over time");
    await margin.button("Go back to it").last().click();
    await expect(margin.essay).toHaveValue(`${ESSAY} Then ${key}.`);
  }
});

test("two tabs share a title, and a deleted essay stays deleted until that is undone", async ({ margin, page, context, site }) => {
  await margin.open();
  await margin.check(ESSAY);
  const other = new MarginPage(await context.newPage(), site.url);
  await other.open();
  await other.page.getByRole("textbox", { name: "Title" }).fill("Summer");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Summer");

  await margin.button("My essays").click();
  await margin.button("Delete").dblclick();
  await expect(page.locator(".entry span")).toHaveText(["Summer"]);
  await margin.button("Yes, delete it").click();
  await expect(other.notices).toHaveText([/deleted in another tab/]);
  await other.open();
  await expect(other.essay).toHaveValue("");
  await expect(page.locator(".entry")).toHaveCount(0);
  await margin.button("Undo").click();
  await expect(page.locator(".entry span")).toHaveText(["Summer"]);
});

test("a double click on Wipe all my text wipes nothing", async ({ margin }) => {
  await margin.open();
  await margin.check(ESSAY);
  await margin.more("Stored on this device");
  await margin.button("Wipe all my text").dblclick();
  await expect(margin.button(/Wipe it for good/)).toBeVisible();
  await margin.open();
  await expect(margin.essay).toHaveValue(ESSAY);
});

test("a file that is opened beside an assignment's essay is a plain essay", async ({ margin, page, site }) => {
  await page.goto(`${site.url}#task=Summer&feedback=hints`);
  await margin.write(ESSAY);
  await choose(page.locator(".toolbar [type=file]"), { "diary.txt": "My own diary." });
  await expect(margin.essay).toHaveValue("My own diary.");
  await expect(page.getByRole("region", { name: "Your task" })).toHaveCount(0);
});

test("persistent storage is requested once there is an essay", async ({ margin, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.isRequested = true)));
  await margin.open();
  expect(await page.evaluate(() => window.isRequested)).toBeUndefined();
  await margin.check(`${ESSAY} ${ESSAY}`);
  expect(await page.evaluate(() => window.isRequested)).toBe(true);
});

test("after a failed check, the report, the export and a draft say that the text is unchecked", async ({ margin, page, site }) => {
  site.answer("/words.tsv.z", (response) => response.writeHead(503).end(), Infinity);
  await margin.open();
  await margin.essay.fill(ESSAY);
  await expect(page.getByRole("alert")).toContainText("503");
  await page.evaluate(() => (window.print = () => (window.printed = document.querySelector(".printed").textContent)));
  await margin.more("Print a report");
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("was not checked");
  expect(await page.evaluate(() => window.printed)).not.toContain("Notes: 0");

  const { content } = await saved(page, () => margin.more("Export to Word, with comments"));
  expect(String(Buffer.from(unzipSync(content)["word/comments.xml"]))).toContain("was not checked");
  await margin.more("Drafts over time");
  await margin.button("Keep this draft").click();
  await expect(page.locator(".grid tbody td:nth-child(3)")).toHaveText(["Not checked", "Not checked"]);
});
