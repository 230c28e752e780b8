// Recovery from failed downloads, worker crashes and low memory.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";

const ESSAY = "They is here.";

const respondWithSignInPage = (response) =>
  response
    .writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" })
    .end("<html>Sign in</html>");
const respondTruncated = (response, content) => {
  response.writeHead(200, { "Content-Length": content.length });
  response.write(content.subarray(0, 100_000), () => response.destroy());
};
const respondWithCorruptByte = (response, content) =>
  response.end(Buffer.from(content).fill(content[9] ^ 1, 9, 10));

const DOWNLOAD_ERRORS = [
  [
    "an error page for the model",
    "lower.onnx.z",
    respondWithSignInPage,
    /lower.onnx.z has 20 bytes instead of/,
  ],
  [
    "an error page for the manifest",
    "manifest.json",
    respondWithSignInPage,
    /manifest.json is not a list of model files/,
  ],
  [
    "an error page for the engine",
    "engine-relaxed_bg.wasm.z",
    respondWithSignInPage,
    /program did not arrive whole/,
  ],
  ["a truncated model", "upper.onnx.z", respondTruncated, /upper.onnx.z was cut off/],
  ["a checksum mismatch", "upper.onnx.z", respondWithCorruptByte, /checksum is wrong/],
  [
    "a server error",
    "/words.tsv.z",
    (response) => response.writeHead(503).end(),
    /answered 503 for words.tsv/,
  ],
];

const listCachedUrls = (page) =>
  page.evaluate(async () => {
    const openCaches = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(openCaches.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

for (const [name, fileName, respond, message] of DOWNLOAD_ERRORS) {
  test(`${name} gives a message and a retry, and is not cached`, async ({ margin, page, site }) => {
    site.overrideResponse(fileName, respond);
    await page.goto(site.url);
    await margin.essay.fill(ESSAY);
    await expect(page.getByRole("alert")).toContainText(message);
    expect((await listCachedUrls(page)).filter((url) => url.includes(fileName.replace(".z", "")))).toEqual(
      [],
    );

    await margin.getButton("Try again").click();
    await expect(margin.underlines).toHaveText(["is"]);
    await expect(margin.essay).toHaveValue(ESSAY);
    await expect(margin.notices).toHaveCount(0);
  });
}

test("a download shows its progress, and a stalled one can be retried", async ({ margin, page, site }) => {
  site.overrideResponse("upper.onnx.z", (response, content) => response.write(content.subarray(0, 1000)));
  await page.addInitScript(() => {
    const originalSetTimeout = setTimeout;
    window.setTimeout = (callback, delay) => originalSetTimeout(callback, Math.min(delay, 4000));
  });
  await page.goto(site.url);
  await margin.essay.fill(ESSAY);
  await expect(margin.headline).toHaveText(/Downloading the checker \(\d+ MB\)/);
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(50);
  await expect(page.getByRole("alert")).toContainText("The download stopped");
  await margin.getButton("Try again").click();
  await expect(margin.underlines).toHaveText(["is"]);
});

test("a corrupt cached file is downloaded again", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.checkEssay(ESSAY);
  const url = (await listCachedUrls(page)).find((url) => url.includes("/words.tsv"));
  await page.evaluate(
    async (url) =>
      (await caches.open((await caches.keys()).find((name) => name.includes("packs")))).put(
        url,
        new Response("rot"),
      ),
    url,
  );
  await margin.openPage();
  expect([site.countRequests("/words.tsv"), site.countRequests("forms.tsv")]).toEqual([2, 1]);
});

test("a crashed worker restarts automatically", async ({ margin, page }) => {
  await margin.openPage();
  await margin.checkEssay("Hello.");
  const [crashingWorker] = page.workers();
  await crashingWorker.evaluate(() => {
    wasm_bindgen.handle = async () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await margin.checkEssay(ESSAY);
  await expect(margin.underlines).toHaveText(["is"]);
  await expect.poll(() => page.workers().length).toBe(1);
  expect(page.workers()).not.toContain(crashingWorker);
});

test("a worker that keeps crashing gives the real cause", async ({ margin, page, site }) => {
  const crash = `addEventListener("message", (event) => {
    if (!JSON.parse(event.data).request.Check) return;
    event.stopImmediatePropagation();
    throw new TypeError("no such slot");
  });`;
  site.overrideResponse("/worker.js", (response, script) => response.end(`${crash}\n${script}`), Infinity);
  await page.goto(site.url);
  await margin.essay.fill(ESSAY);
  await expect(page.getByRole("alert")).toHaveText(
    /keeps stopping: its program had an error \(TypeError: no such slot\)/,
  );
});

test("too little memory gives a plain message, keeps the essay and does not loop", async ({ site }) => {
  const browser = await chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=500"] });
  const margin = new MarginPage(await browser.newPage(), site.url);
  let startedWorkerCount = 0;
  margin.page.on("worker", () => (startedWorkerCount += 1));
  await margin.page.goto(site.url);
  await margin.essay.fill(ESSAY);
  await expect(margin.page.getByRole("alert")).toContainText("short of memory");
  await margin.page.waitForTimeout(1000);
  expect([startedWorkerCount, margin.page.workers().length]).toEqual([3, 0]);
  await expect(margin.essay).toHaveValue(ESSAY);
  await browser.close();
});

test("a browser without relaxed SIMD gets the simd128 engine, even with the wrong MIME type", async ({
  margin,
  site,
}) => {
  site.overrideResponse("/worker.js", (response, script) =>
    response.end(`WebAssembly.validate = () => false;\n${script}`),
  );
  site.overrideResponse(".wasm.z", (response, wasm) =>
    response.writeHead(200, { "Content-Type": "text/plain" }).end(wasm),
  );
  await margin.openPage();
  await margin.checkEssay(ESSAY);
  await expect(margin.underlines).toHaveText(["is"]);
  expect([site.countRequests("engine-simd128_bg"), site.countRequests("engine-relaxed")]).toEqual([1, 0]);
});
