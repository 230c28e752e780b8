// Times the English sentence encoder on both engines, against onnxruntime-web with the hub's int8 export.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { PARITY_SENTENCES, createEmptyWorker, createEngineWorker } from "../support/engine-test-api.js";
import { REPOSITORY_ROOT } from "../support/server.js";
import { compareTimings } from "./compare-timings.js";

const SEQUENCE_LENGTHS = [12, 24, 48, 96, 256];
const BASELINE_MODEL_PATH = "target/bench/all-MiniLM-L6-v2.onnx";

async function fetchBaselineModel() {
  if (existsSync(`${REPOSITORY_ROOT}/${BASELINE_MODEL_PATH}`)) return;
  const hubUrl = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  const response = await fetch(`${hubUrl}/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx`);
  if (!response.ok) throw new Error(`GET ${response.url} returned status ${response.status}`);
  mkdirSync(`${REPOSITORY_ROOT}/target/bench`, { recursive: true });
  writeFileSync(`${REPOSITORY_ROOT}/${BASELINE_MODEL_PATH}`, Buffer.from(await response.arrayBuffer()));
}

async function createMarginWorker(page, site, engine) {
  const worker = await createEngineWorker(page, site, engine);
  await worker.evaluate(async (url) => {
    const encoder = await wasm_bindgen.EncoderTestApi.load(url);
    self.runModel = (tokenIds) => encoder.states(tokenIds.subarray(1, -1));
  }, `${site.url}packs/en-encoder/`);
  return worker;
}

async function createOnnxruntimeWorker(page, site) {
  await fetchBaselineModel();
  const worker = await createEmptyWorker(page, site);
  await worker.evaluate(async (modelPath) => {
    const ort = await import("/checkout/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs");
    const session = await ort.InferenceSession.create(await fetchBytes(modelPath), {
      graphOptimizationLevel: "all",
    });
    const createRowTensor = (ids, mapId) =>
      new ort.Tensor("int64", BigInt64Array.from(ids, mapId), [1, ids.length]);
    self.runModel = (tokenIds) =>
      session.run({
        input_ids: createRowTensor(tokenIds, BigInt),
        attention_mask: createRowTensor(tokenIds, () => 1n),
        token_type_ids: createRowTensor(tokenIds, () => 0n),
      });
  }, BASELINE_MODEL_PATH);
  return worker;
}

export async function benchmarkEncoder(page, site) {
  const workers = {
    "onnxruntime-web": await createOnnxruntimeWorker(page, site),
    "relaxed SIMD": await createMarginWorker(page, site, "relaxed"),
    simd128: await createMarginWorker(page, site, "simd128"),
  };
  // The detector's token ids are valid input, because the encoder has the same vocabulary.
  const tokenIds = [...PARITY_SENTENCES, ...PARITY_SENTENCES].flatMap((sentence) => sentence.pieces);
  const buildGroup = (length) => [length, Array(10).fill([tokenIds.slice(0, length)])];
  return compareTimings(workers, Object.fromEntries(SEQUENCE_LENGTHS.map(buildGroup)));
}
