// Creates workers that call the engine's wasm test API directly, and loads the fixtures to compare it with.

import { readFileSync } from "node:fs";
import { REPOSITORY_ROOT } from "./server.js";

const readJsonLines = (path) =>
  readFileSync(`${REPOSITORY_ROOT}/app/${path}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);

/** The reference implementation's token ids and tag probabilities for each test sentence. */
export const PARITY_SENTENCES = readJsonLines("checker/tests/parity/sentences");
/** The reference corrector's output for each test template. */
export const PARITY_TEMPLATES = readJsonLines("checker/tests/parity/templates");
/** A tiny model for each fused operator, with its input shapes. */
export const OPERATOR_CASES = readJsonLines("infer/tests/models/cases");

/** Creates a worker whose only global, `fetchBytes(path)`, reads a file of the repository. */
export async function createEmptyWorker(page, site) {
  const defineWorkerGlobals = () => {
    self.fetchBytes = async (path) => new Uint8Array(await (await fetch(`/checkout/${path}`)).arrayBuffer());
  };
  site.overrideResponse("empty.html", (response) => response.end("<!doctype html>"));
  site.overrideResponse("empty.js", (response) => response.end(`(${defineWorkerGlobals})();`));
  if (page.url() === "about:blank") await page.goto(`${site.origin}/empty.html`);
  const workerPromise = page.waitForEvent("worker");
  // The reference prevents garbage collection of the worker.
  await page.evaluate(
    () => void (window.retainedWorkers = [window.retainedWorkers, new Worker("/empty.js")]),
  );
  const worker = await workerPromise;
  while (!(await worker.evaluate(() => "fetchBytes" in self)));
  return worker;
}

/** Creates a worker with the global `ModelTestApi` from `engine`, which is "relaxed" or "simd128". */
export async function createEngineWorker(page, site, engine) {
  const worker = await createEmptyWorker(page, site);
  await worker.evaluate(async (path) => {
    importScripts(`${path}.js`);
    await wasm_bindgen({ module_or_path: `${path}_bg.wasm` });
    self.ModelTestApi = wasm_bindgen.ModelTestApi;
  }, `/checkout/target/site/engine-${engine}`);
  return worker;
}

/** Creates an engine worker with the English detector loaded as the global `detector`. */
export async function createDetectorWorker(page, site, engine) {
  const worker = await createEngineWorker(page, site, engine);
  await worker.evaluate(async () => {
    const packUrl = `${location.origin}/checkout/public/packs/en-detector/`;
    self.detector = await wasm_bindgen.DetectorTestApi.load(packUrl);
  });
  return worker;
}
