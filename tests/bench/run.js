// node tests/bench/run.js [ESSAYS.jsonl]: prints the timings in docs/results.md.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { startSiteServer } from "../support/server.js";
import { benchmarkCheckCommand, benchmarkScaling } from "./cli.js";
import { benchmarkCorrector } from "./corrector.js";
import { benchmarkEncoder } from "./encoder.js";
import { benchmarkCompareCommand, benchmarkAnalysis } from "./task.js";
import { benchmarkDetector } from "./detector.js";
import { benchmarkPage } from "./page.js";
import { sampleSentences, createTextGenerator } from "./texts.js";
import { benchmarkWidget } from "./widget.js";

const generateText = createTextGenerator(process.argv[2]);
const texts = {
  "warm-up": generateText(300),
  "one sentence": generateText(15),
  "300 words": generateText(300),
  "5,000 words": generateText(5000),
  "5,000 words in one paragraph": generateText(5000).replaceAll(/\s+/g, " "),
  "30,000 words": generateText(30_000),
};

const sentencePool = generateText(40_000);
const sentences = sampleSentences(sentencePool, 100);

const site = await startSiteServer();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);

const testApiPage = await browser.newPage();
console.table(await benchmarkDetector(testApiPage, site, sampleSentences(sentencePool, 200)));
console.table(await benchmarkCorrector(testApiPage, site, sentences));
console.log("Sentence encoder");
console.table(await benchmarkEncoder(testApiPage, site));
await testApiPage.close();
for (const hasCorrector of [false, true]) {
  const context = await browser.newContext();
  console.log(hasCorrector ? "With the corrector" : "Detector alone");
  console.table(
    await benchmarkPage(
      context,
      site,
      { ...texts, "the 100 sentences": sentences.join("\n\n") },
      hasCorrector,
    ),
  );
  await context.close();
}
console.log("Widget");
console.table(await benchmarkWidget(await browser.newPage(), site, texts));
console.log("Task");
console.table(await benchmarkAnalysis(await browser.newContext(), site, texts, sentences));
await browser.close();
site.close();

const { "warm-up": _, ...commandTexts } = texts;
console.table(benchmarkCheckCommand(commandTexts));
console.table(benchmarkScaling(texts["30,000 words"]));
console.table(
  await benchmarkCompareCommand(sentences, [texts["5,000 words"], texts["5,000 words in one paragraph"]]),
);
