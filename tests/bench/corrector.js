// Times the corrector's speculative decoding against greedy decoding of the same files on onnxruntime-web.

import { createEmptyWorker, createEngineWorker } from "../support/engine-test-api.js";

const PACK_PATH = "public/packs/en-corrector";
const BATCH_SIZE = 10;
const EOS_ID = 1;

/** Runs in a worker, and defines `correctSentence`. Each step decodes one token, with a KV cache of the earlier ones. */
async function startOnnxruntime([packPath, eosId]) {
  const ort = await import("/checkout/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs");
  const config = JSON.parse(new TextDecoder().decode(await fetchBytes(`${packPath}/config.json`)));
  const createSession = async (name) =>
    ort.InferenceSession.create(await fetchBytes(`${packPath}/${name}.onnx`), {
      graphOptimizationLevel: "all",
      externalData: [{ path: "pieces.bin", data: await fetchBytes(`${packPath}/pieces.bin`) }],
    });
  const encoder = await createSession("encoder");
  const decoder = await createSession("decoder");
  const buildFeeds = (headBiases, tokenIds, length) => {
    const bias = new Float32Array(headBiases.length * tokenIds.length * length);
    let index = 0;
    for (const headBias of headBiases) {
      for (let query = length - tokenIds.length; query < length; query++) {
        for (let key = 0; key < length; key++)
          bias[index++] = headBias[128 + Math.max(-128, Math.min(128, key - query))];
      }
    }
    return {
      piece: new ort.Tensor("int32", Int32Array.from(tokenIds), [1, tokenIds.length]),
      bias: new ort.Tensor("float32", bias, [1, headBiases.length, tokenIds.length, length]),
    };
  };
  const emptyCache = new ort.Tensor("float32", new Float32Array(), [1, 0, 2 * config.width]);
  self.correctSentence = async ({ source, maxTokens }) => {
    const state = await encoder.run(buildFeeds(config.encoder_bias, source, source.length));
    const generatedIds = [0];
    for (let outputs = {}; generatedIds.at(-1) !== eosId && generatedIds.length <= maxTokens;) {
      for (let layer = 0; layer < config.layers; layer++)
        state[`past.${layer}`] = outputs[`present.${layer}`] ?? emptyCache;
      outputs = await decoder.run({
        ...state,
        ...buildFeeds(config.decoder_bias, generatedIds.slice(-1), generatedIds.length),
      });
      const scores = outputs.next.data;
      let bestId = 0;
      for (let tokenId = 1; tokenId < scores.length; tokenId++)
        if (scores[tokenId] > scores[bestId]) bestId = tokenId;
      generatedIds.push(bestId);
    }
    return generatedIds.slice(1);
  };
}

async function createMarginWorker(page, site, engine, useDraft) {
  const worker = await createEngineWorker(page, site, engine);
  await worker.evaluate(
    async ([packPath, useDraft]) => {
      self.corrector = await wasm_bindgen.CorrectorTestApi.load(`${location.origin}/checkout/${packPath}/`);
      self.correctSentence = ({ template, sentence, maxTokens }) =>
        corrector.greedy(template, useDraft ? corrector.pieces(sentence) : [], maxTokens) ?? [];
    },
    [PACK_PATH, useDraft],
  );
  return worker;
}

export async function benchmarkCorrector(page, site, sentences) {
  const workers = { "onnxruntime-web, greedy": await createEmptyWorker(page, site) };
  await workers["onnxruntime-web, greedy"].evaluate(startOnnxruntime, [PACK_PATH, EOS_ID]);
  workers["relaxed SIMD, greedy"] = await createMarginWorker(page, site, "relaxed", false);
  workers["relaxed SIMD, input as draft"] = await createMarginWorker(page, site, "relaxed", true);
  workers["simd128, input as draft"] = await createMarginWorker(page, site, "simd128", true);
  // Tokenization is done in advance, so it is excluded from onnxruntime-web's time.
  const tasks = await workers["relaxed SIMD, greedy"].evaluate(
    (sentences) =>
      sentences.map((sentence) => {
        const template = `<extra_id_99> ${sentence}`;
        const source = [...corrector.pieces(template)];
        return { template, sentence, source, maxTokens: 2 * source.length };
      }),
    sentences,
  );

  const results = Object.keys(workers).map((engine) => ({ engine, time: 0, outputs: [] }));
  const runBatch = (engine, tasks) =>
    workers[engine].evaluate(async (tasks) => {
      const start = performance.now();
      const outputs = [];
      for (const task of tasks) outputs.push((await correctSentence(task)).join());
      return { time: performance.now() - start, outputs };
    }, tasks);
  for (const { engine } of results) await runBatch(engine, tasks.slice(0, BATCH_SIZE));
  // Interleaving the engines spreads measurement noise evenly.
  for (let batchStart = 0; batchStart < tasks.length; batchStart += BATCH_SIZE) {
    for (const result of results) {
      const { time, outputs } = await runBatch(
        result.engine,
        tasks.slice(batchStart, batchStart + BATCH_SIZE),
      );
      result.time += time;
      result.outputs.push(...outputs);
    }
  }
  const [baseline, greedyResult] = results;
  return results.map(({ engine, time, outputs }) => ({
    engine,
    [`${tasks.length} sentences, ms`]: Math.round(time),
    "times as fast": (baseline.time / time).toFixed(1),
    "same as our greedy": outputs.filter((output, index) => output === greedyResult.outputs[index]).length,
  }));
}
