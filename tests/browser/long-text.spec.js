// Sharding a long text across two workers.

import { createTextGenerator } from "../bench/texts.js";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";

const LONG_TEXT = createTextGenerator()(2500);

const setCoreCount = (page, value) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), value);
/** Waits for the secondary worker to load, which restarts the running check, and then for that check. */
const waitForShardedCheck = async (margin) => {
  await expect.poll(() => margin.page.workers().length).toBe(2);
  await expect.poll(() => margin.getEngineMegabytes(1).catch(() => 0)).toBeGreaterThan(50);
  await margin.page.waitForTimeout(1000);
  await margin.waitForCheck();
};
const getCheckResult = async (margin) => [
  await margin.underlines.allTextContents(),
  await margin.headline.textContent(),
];

async function checkWithOneWorker(browser, margin, text) {
  const singleWorkerPage = new MarginPage(await browser.newPage(), margin.url);
  await setCoreCount(singleWorkerPage.page, 1);
  await singleWorkerPage.openPage();
  await singleWorkerPage.fillEssay(text);
  expect(singleWorkerPage.page.workers()).toHaveLength(1);
  return getCheckResult(singleWorkerPage).finally(() => singleWorkerPage.page.close());
}

test("two workers shard a long text within 200 MB, and give the same findings as one", async ({
  margin,
  page,
  browser,
  site,
}) => {
  await setCoreCount(page, 2);
  await margin.openPage();
  await margin.fillEssay(LONG_TEXT);
  await waitForShardedCheck(margin);
  expect(site.countRequests("lower.onnx")).toBe(1);
  expect((await margin.getEngineMegabytes(0)) + (await margin.getEngineMegabytes(1))).toBeLessThan(200);

  const editedText = `They is here. We was late. She have a cat. He go home.\n\n${LONG_TEXT}`;
  await margin.fillEssay(editedText);
  expect(await getCheckResult(margin)).toEqual(await checkWithOneWorker(browser, margin, editedText));

  await margin.fillEssay("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("if the secondary worker crashes, the primary worker finishes the text", async ({
  margin,
  page,
  browser,
}) => {
  await setCoreCount(page, 2);
  await margin.openPage();
  await margin.fillEssay(LONG_TEXT);
  await waitForShardedCheck(margin);
  await page
    .workers()[1]
    .evaluate(() => void (wasm_bindgen.handle = () => Promise.reject(new Error("trap"))));
  const editedText = LONG_TEXT.replaceAll(".", " today.");
  await margin.fillEssay(editedText);
  expect(page.workers()).toHaveLength(1);
  expect(await getCheckResult(margin)).toEqual(await checkWithOneWorker(browser, margin, editedText));
});

test("with no cached model, the secondary worker stops and does not download it again", async ({
  margin,
  page,
  site,
}) => {
  await setCoreCount(page, 2);
  site.overrideResponse(
    "/worker.js",
    (response, script) => response.end(`delete WorkerGlobalScope.prototype.caches;${script}`),
    9,
  );
  await margin.openPage();
  await margin.fillEssay(LONG_TEXT);
  await expect.poll(() => [site.countRequests("/worker.js"), page.workers().length]).toEqual([2, 1]);
  await margin.fillEssay(`They is here.\n\n${LONG_TEXT}`);
  await expect(margin.underlines.first()).toHaveText("is");
  expect(["manifest.json", "lower.onnx", "/worker.js"].map(site.countRequests)).toEqual([1, 1, 2]);
});
