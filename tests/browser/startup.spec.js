// The plain textarea that accepts input before the page's wasm module has loaded.

import { statSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { REPOSITORY_ROOT } from "../support/server.js";

/** Opens the page with its wasm response delayed. Returns the early input and the function that releases the response. */
async function openWithDelayedWasm(margin, site) {
  let releaseResponse;
  const released = new Promise((resolve) => (releaseResponse = resolve));
  site.overrideResponse(
    "page_bg.wasm.z",
    (response, wasm) => released.then(() => response.end(wasm)),
    Infinity,
  );
  await margin.page.goto(site.url, { waitUntil: "commit" });
  const earlyInput = margin.page.getByRole("textbox", { name: "You can start writing" });
  await earlyInput.click();
  return { earlyInput, releaseResponse };
}

test("input is accepted within 500 KB of downloads, and the caret position is preserved", async ({
  margin,
  site,
}) => {
  const { earlyInput, releaseResponse } = await openWithDelayedWasm(margin, site);
  await margin.page.keyboard.type("They is.");
  await margin.page.keyboard.press("ArrowLeft");
  const responseSizes = site.requests
    .map(({ url }) => url.replace("/course/margin/", "") || "index.html")
    .filter((path) => !path.endsWith(".wasm.z"))
    .map((path) => statSync(`${REPOSITORY_ROOT}/dist/${path}`).size);
  expect(responseSizes.reduce((total, size) => total + size)).toBeLessThan(500_000);

  releaseResponse();
  await expect(earlyInput).toHaveCount(0);
  await margin.page.keyboard.type(" here");
  await expect(margin.essay).toHaveValue("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
});

test("early text does not replace a stored essay", async ({ margin, site }) => {
  // Disables HTTP caching, so that the second visit's response can be delayed.
  site.overrideResponse("page_bg.wasm.z", (response, wasm) =>
    response.setHeader("Cache-Control", "no-store").end(wasm),
  );
  await margin.openPage();
  await margin.fillEssay("This essay came first.");
  const { earlyInput, releaseResponse } = await openWithDelayedWasm(margin, site);
  await earlyInput.fill("This one came second.");
  releaseResponse();
  await expect(margin.essay).toHaveValue("This one came second.");
  await margin.getButton("My essays").click();
  await expect(margin.page.getByRole("dialog")).toContainText("This essay came first");
});

test("the early field stays until an IME composition ends", async ({ margin, site, context }) => {
  const { earlyInput, releaseResponse } = await openWithDelayedWasm(margin, site);
  const cdpSession = await context.newCDPSession(margin.page);
  await cdpSession.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  releaseResponse();
  await margin.page.waitForTimeout(1500);
  await expect(earlyInput).toBeFocused();
  await cdpSession.send("Input.insertText", { text: "你好" });
  await expect(margin.essay).toHaveValue("你好");
});

test("early text stays on the page if the wasm module fails to load", async ({ page, site }) => {
  site.overrideResponse("page_bg.wasm.z", (response) => response.writeHead(500).end(), Infinity);
  await page.goto(site.url);
  await page.getByRole("textbox").fill("Keep me.");
  await expect(page.getByRole("status")).toContainText("could not start");
  await expect(page.getByRole("textbox")).toHaveValue("Keep me.");
});
