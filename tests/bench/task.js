// Times the semantic analysis in the page, and `margin compare`.

import { execFileSync } from "node:child_process";
import { MarginPage } from "../support/margin-page.js";
import { REPOSITORY_ROOT } from "../support/server.js";

const PROMPT = "Write about something that happened to you.";

async function measureMilliseconds(action) {
  const start = performance.now();
  await action();
  return Math.round(performance.now() - start);
}

/** Times the analysis of each of `texts`. Each is checked first, so that grammar checking is excluded. */
export async function benchmarkAnalysis(context, site, texts, sentences) {
  const margin = new MarginPage(await context.newPage(), site.url);
  const getWorkerMegabytes = async () => Math.round(await margin.getEngineMegabytes(1));
  await margin.openPage();
  await margin.checkEssay(sentences[0]);
  await margin.setTask(PROMPT, sentences.slice(0, 5).join("\n"));
  const rows = [];
  for (const [name, text] of Object.entries(texts)) {
    await margin.getButton("Notes").click();
    await margin.checkEssay(text);
    const ms = await measureMilliseconds(async () => {
      await margin.getButton("Task").click();
      await margin.waitForAnalysis();
    });
    rows.push({ text: name, ms, "worker MB": await getWorkerMegabytes() });
    if (name !== "300 words") continue;
    const questionsCheckbox = margin.page.getByRole("checkbox", { name: "Find unanswered questions" });
    const questionsMs = await measureMilliseconds(async () => {
      await questionsCheckbox.check();
      await margin.page.getByRole("region", { name: "Unanswered questions" }).waitFor({ timeout: 300_000 });
    });
    rows.push({
      text: "then questions, models' loading included",
      ms: questionsMs,
      "worker MB": await getWorkerMegabytes(),
    });
    await questionsCheckbox.uncheck();
    await margin.waitForAnalysis();
  }
  return rows;
}

export async function benchmarkCompareCommand(sentences, longTexts) {
  const formatPairsTsv = (pairs) => [["a", "b"], ...pairs].map((pair) => pair.join("\t")).join("\n");
  const inputs = {
    "1 pair": formatPairsTsv([sentences.slice(0, 2)]),
    "100 pairs": formatPairsTsv(sentences.map((sentence, index) => [sentence, sentences.at(index - 1)])),
    "1 pair of 5,000 words each": formatPairsTsv([longTexts.map((text) => text.replaceAll(/\s+/g, " "))]),
  };
  const rows = [];
  for (const [name, input] of Object.entries(inputs)) {
    const row = { input: name };
    for (const method of ["default", "bertscore", "qga"]) {
      const commandArguments = ["compare", "--method", method, "--encoder", "english", "-"];
      row[`${method} ms`] = await measureMilliseconds(() =>
        execFileSync(`${REPOSITORY_ROOT}/target/release/margin`, commandArguments, { input }),
      );
    }
    rows.push(row);
  }
  return rows;
}
