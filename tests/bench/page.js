// Times the page end to end, against harper.js on the same texts.

import { MarginPage } from "../support/margin-page.js";
import { computeMedian } from "./compare-timings.js";

const RELOAD_COUNT = 5;

/** Runs in the page. Records the times of the first underline, last finding and assessment, and the longest task. */
function observeTimings() {
  const timing = (window.timing = { start: 0, longestTaskMs: 0 });
  addEventListener("paste", () =>
    Object.assign(timing, { start: performance.now(), firstUnderlineMs: undefined, longestTaskMs: 0 }),
  );
  new MutationObserver(() => {
    if (document.querySelector(".mirror mark")) timing.firstUnderlineMs ??= performance.now() - timing.start;
  }).observe(document, { subtree: true, childList: true });
  const observeStage = (records) => {
    if (records.some(({ oldValue }) => oldValue === "checking")) timing.totalMs = performance.now() - timing.start;
  };
  new MutationObserver(observeStage).observe(document, {
    subtree: true,
    attributeFilter: ["data-stage"],
    attributeOldValue: true,
  });
  // This listener precedes the page's own, so its timeout runs once the page has rendered the assessment.
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        if (data.includes('"Checked"')) Object.assign(timing, { lastFindingTime: performance.now(), assessmentMs: null });
        if (data.includes('"Assessed":{'))
          setTimeout(() => (timing.assessmentMs = performance.now() - timing.lastFindingTime));
      });
    }
  };
  // A timer detects every main-thread stall. The Long Tasks API reports only those of 50 ms or more.
  let lastTick = performance.now();
  setInterval(() => {
    timing.longestTaskMs = Math.max(timing.longestTaskMs, performance.now() - lastTick);
    lastTick = performance.now();
  }, 4);
}

async function startHarper(page, site) {
  // An incognito context's HTTP cache is too small for harper.js's wasm module, and the failed write can hang it.
  const respondUncached = (response, wasm) => response.setHeader("Cache-Control", "no-store").end(wasm);
  for (const name of ["harper_wasm_bg.wasm", "harper_wasm_slim_bg.wasm"])
    site.overrideResponse(name, respondUncached, Infinity);
  site.overrideResponse("empty.html", (response) => response.end("<!doctype html>"));
  await page.goto(`${site.origin}/empty.html`);
  await page.evaluate(async () => {
    const { WorkerLinter } = await import("/checkout/node_modules/harper.js/dist/index.js");
    const { binary } = await import("/checkout/node_modules/harper.js/dist/binary.js");
    window.linter = new WorkerLinter({ binary });
  });
}

const timeHarper = (page, text) =>
  page.evaluate(async (text) => {
    const start = performance.now();
    await linter.lint(text, { language: "plaintext" });
    return { durationMs: performance.now() - start, endTimeMs: performance.now() };
  }, text);

export async function benchmarkPage(context, site, texts, hasCorrector) {
  const margin = new MarginPage(await context.newPage(), site.url);
  const harperPage = await context.newPage();
  await margin.page.addInitScript(observeTimings);
  await margin.page.bringToFront();
  const buildRow = async (name, timeBaseline) => {
    await margin.page.waitForFunction(() => timing.assessmentMs, null, { timeout: 300_000 });
    const { firstUnderlineMs, totalMs, assessmentMs, longestTaskMs } = await margin.page.evaluate(() => window.timing);
    const cells = {
      "first underline ms": firstUnderlineMs,
      "all ms": totalMs,
      "then assessed ms": assessmentMs,
      "longest pause ms": longestTaskMs,
      "engine MB": await margin.getEngineMegabytes(),
      "harper.js ms": await timeBaseline(),
    };
    return {
      text: name,
      ...Object.fromEntries(Object.entries(cells).map(([key, value]) => [key, Math.round(value)])),
    };
  };

  const [firstText] = Object.values(texts);
  await margin.openPage();
  await margin.checkEssay(firstText);
  if (hasCorrector) await margin.enableCorrector();
  await startHarper(harperPage, site);
  await timeHarper(harperPage, firstText);
  const reloadRows = [];
  while (reloadRows.length < RELOAD_COUNT) {
    await margin.page.bringToFront();
    await margin.openPage();
    reloadRows.push(
      await buildRow("reload, warm cache", async () => {
        await startHarper(harperPage, site);
        return (await timeHarper(harperPage, firstText)).endTimeMs;
      }),
    );
  }
  const computeColumnMedian = (key) => [key, computeMedian(reloadRows.map((row) => row[key]))];
  const rows = [Object.fromEntries(Object.keys(reloadRows[0]).map(computeColumnMedian))];
  for (const [name, text] of Object.entries(texts).slice(1)) {
    await margin.page.bringToFront();
    await margin.essay.clear();
    await margin.waitForCheck();
    await margin.checkEssay(text);
    rows.push(await buildRow(name, async () => (await timeHarper(harperPage, text)).durationMs));
  }
  return rows;
}
