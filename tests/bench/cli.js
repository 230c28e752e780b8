// Times the `margin check` process end to end, against native onnxruntime.

import { execFileSync } from "node:child_process";
import { REPOSITORY_ROOT } from "../support/server.js";
import { computeMedian } from "./compare-timings.js";

function timeMarginCheck(input, system) {
  const start = performance.now();
  execFileSync(
    `${REPOSITORY_ROOT}/target/release/margin`,
    ["check", "--format", "json", "--system", system, "-"],
    {
      input,
      maxBuffer: 1e8,
    },
  );
  return Math.round(performance.now() - start);
}

function timeOnnxruntime(input) {
  const env = { ...process.env, PYTHONPATH: `${REPOSITORY_ROOT}/model-export` };
  return Number(
    execFileSync(
      `${REPOSITORY_ROOT}/.venv/bin/python`,
      [`${REPOSITORY_ROOT}/model-export/tests/bench_native.py`],
      { input, env },
    ),
  );
}

/** Returns the median time of `timeRun`. A short `input` is run five times, since one sample is too noisy. */
const measureMedian = (timeRun, input) =>
  computeMedian(Array.from({ length: input.length < 5000 ? 5 : 1 }, () => timeRun(input)));
const timeDetector = (input) => timeMarginCheck(input, "detector");

export const benchmarkCheckCommand = (texts) =>
  Object.entries(texts).map(([text, input]) => ({
    text,
    "margin check ms": timeMarginCheck(input, "combiner"),
    "detector alone ms": measureMedian(timeDetector, input),
    "onnxruntime ms": measureMedian(timeOnnxruntime, input),
  }));

/** Compares the time for `text` with that for a tenth of it. Startup is subtracted, as it would hide superlinear cost. */
export function benchmarkScaling(text) {
  const startupMs = measureMedian(timeDetector, "Yes.");
  const unpunctuatedText = text.replaceAll(/[^\p{L}]+/gu, " ");
  return Object.entries({ "as written": text, "one line, no punctuation": unpunctuatedText }).map(
    ([form, input]) => {
      const chunkLength = Math.ceil(input.length / 10);
      const chunkTimes = Array.from(
        { length: 10 },
        (_, index) => timeDetector(input.slice(index * chunkLength, (index + 1) * chunkLength)) - startupMs,
      );
      const meanChunkMs = chunkTimes.reduce((sum, ms) => sum + ms) / 10;
      const totalMs = timeDetector(input) - startupMs;
      return {
        form,
        "a tenth ms": Math.round(meanChunkMs),
        "all ms": totalMs,
        times: (totalMs / meanChunkMs).toFixed(1),
      };
    },
  );
}
