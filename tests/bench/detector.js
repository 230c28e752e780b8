// Times one forward pass of the detector per sentence on both engines, against onnxruntime-web on the same files.

import { createDetectorWorker, createEmptyWorker } from "../support/engine-test-api.js";
import { compareTimings } from "./compare-timings.js";

const MAX_TOKENS_BY_GROUP = [12, 24, 48, 128];

async function createMarginWorker(page, site, engine) {
  const worker = await createDetectorWorker(page, site, engine);
  await worker.evaluate(() => void (self.runModel = (...inputs) => detector.run(...inputs)));
  return worker;
}

/** Creates the baseline worker. With an `earlyExitThreshold` of 0, every slot goes through all layers and heads. */
async function createOnnxruntimeWorker(page, site, earlyExitThreshold) {
  const worker = await createEmptyWorker(page, site);
  await worker.evaluate(async (earlyExitThreshold) => {
    const ort = await import("/checkout/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs");
    const createSession = async (name) =>
      ort.InferenceSession.create(await fetchBytes(`public/packs/en-detector/${name}.onnx`), {
        graphOptimizationLevel: "all",
      });
    const lower = await createSession("lower");
    const upper = await createSession("upper");
    const createVectorTensor = (ids) => new ort.Tensor("int32", Int32Array.from(ids));
    const createRowTensor = (ids) => createVectorTensor(ids).reshape([1, ids.length]);
    self.runModel = async (tokenIds, tokenTypeIds, slots) => {
      const positions = [...tokenIds.keys()];
      const inputs = {
        piece: createRowTensor(tokenIds),
        shape: createRowTensor(tokenTypeIds),
        position: createRowTensor(positions),
        slot: createVectorTensor(slots),
      };
      const { kind, state } = await lower.run(inputs, ["kind", "state"]);
      const isActive = (slot) => slot >= 0 && 1 - kind.data[slot * kind.dims[2]] >= earlyExitThreshold;
      const { true: activePositions, false: exitedPositions } = Object.groupBy(positions, (position) =>
        isActive(slots.findLastIndex((start) => start <= position)),
      );
      if (!activePositions) return;
      const slot = [...activePositions.keys()].filter((index) => slots.includes(activePositions[index]));
      await upper.run({
        state,
        doubted: createVectorTensor(activePositions),
        settled: createVectorTensor(exitedPositions),
        slot: createVectorTensor(slot),
      });
    };
  }, earlyExitThreshold);
  return worker;
}

export async function benchmarkDetector(page, site, sentences) {
  const workers = {
    "onnxruntime-web": await createOnnxruntimeWorker(page, site, 0),
    "with early exit": await createOnnxruntimeWorker(page, site, 0.02),
    "relaxed SIMD": await createMarginWorker(page, site, "relaxed"),
    simd128: await createMarginWorker(page, site, "simd128"),
  };
  const encodedSentences = await workers.simd128.evaluate(
    (sentences) => sentences.map((sentence) => JSON.parse(detector.encode(sentence))),
    sentences,
  );
  const inputsByLength = {};
  for (const inputs of encodedSentences)
    (inputsByLength[MAX_TOKENS_BY_GROUP.find((maxTokens) => inputs[0].length <= maxTokens)] ??= []).push(
      inputs,
    );
  return compareTimings(workers, { ...inputsByLength, all: encodedSentences });
}
