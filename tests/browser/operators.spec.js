// Parity of both wasm engines with the reference implementation.

import {
  OPERATOR_CASES,
  PARITY_SENTENCES,
  PARITY_TEMPLATES,
  createDetectorWorker,
  createEngineWorker,
} from "../support/engine-test-api.js";
import { expect, test } from "../support/fixtures.js";

test("both engines give bit-identical probabilities, which are close to the reference", async ({
  page,
  site,
}) => {
  const runDetector = async (engine) =>
    (await createDetectorWorker(page, site, engine)).evaluate(
      (sentences) =>
        sentences.flatMap(({ pieces: tokenIds, shapes: tokenTypeIds, slots }) => [
          ...detector.run(tokenIds, tokenTypeIds, slots),
        ]),
      PARITY_SENTENCES,
    );
  const probabilities = await runDetector("relaxed");
  expect(await runDetector("simd128")).toEqual(probabilities);
  const absoluteErrors = PARITY_SENTENCES.flatMap(({ best }) => best.kind).flatMap(
    ([label, probability], slot) => (label === 0 ? Math.abs(1 - probabilities[slot] - probability) : []),
  );
  expect(absoluteErrors.reduce((sum, error) => sum + error) / absoluteErrors.length).toBeLessThan(0.015);
  expect(Math.max(...absoluteErrors)).toBeLessThan(0.25);
});

for (const engine of ["relaxed", "simd128"]) {
  test(`${engine}: the detector's probabilities match the reference for its argmax edits`, async ({
    page,
    site,
  }) => {
    const worker = await createDetectorWorker(page, site, engine);
    const absoluteErrors = await worker.evaluate(
      (sentences) =>
        sentences.flatMap(({ pieces: tokenIds, shapes: tokenTypeIds, slots, best }) => {
          const probabilities = detector.edits(tokenIds, tokenTypeIds, slots);
          const labelCount = probabilities.length / slots.length;
          return best.edit.map(([label, probability], slot) =>
            Math.abs(probabilities[slot * labelCount + label] - probability),
          );
        }),
      PARITY_SENTENCES,
    );
    expect(absoluteErrors.reduce((sum, error) => sum + error) / absoluteErrors.length).toBeLessThan(0.015);
    expect(Math.max(...absoluteErrors)).toBeLessThan(0.25);
  });

  test(`${engine}: each fused operator agrees with ONNX's reference`, async ({ page, site }) => {
    const worker = await createEngineWorker(page, site, engine);
    for (const { name, tolerance, runs } of OPERATOR_CASES) {
      const difference = await worker.evaluate(
        async ([path, runs]) => {
          const model = new ModelTestApi(await fetchBytes(`${path}.onnx`));
          const createTensorValues = (shape) =>
            Array.from(
              { length: shape.reduce((a, b) => a * b) },
              (_, index) => 0.5 + 2 * Math.sin(index * index),
            );
          const inputs = runs.map((shapes) =>
            JSON.stringify(shapes.map((shape) => [shape, createTensorValues(shape)])),
          );
          const actual = inputs.flatMap((input) => [...model.run(input)]);
          const expected = new Float32Array((await fetchBytes(`${path}.f32`)).buffer);
          return Math.max(...expected.map((value, index) => Math.abs(value - actual[index])));
        },
        [`app/infer/tests/models/${name}`, runs],
      );
      expect(difference, name).toBeLessThan(tolerance);
    }
  });

  test(`${engine}: the corrector's output matches the reference, with and without speculative decoding`, async ({
    page,
    site,
  }) => {
    const worker = await createEngineWorker(page, site, engine);
    const cases = PARITY_TEMPLATES.filter(({ lead }) => lead > 0.5);
    const generatedIds = await worker.evaluate(async (cases) => {
      const corrector = await wasm_bindgen.CorrectorTestApi.load("/checkout/public/packs/en-corrector/");
      return cases.map(({ template, sentence }) =>
        [[], corrector.pieces(sentence)].map((draft) => [...corrector.greedy(template, draft, 60)]),
      );
    }, cases);
    expect(generatedIds).toEqual(cases.map(({ greedy }) => [greedy, greedy]));
  });
}
