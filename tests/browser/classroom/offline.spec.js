// Offline use through the service worker, and its updates.

import { uploadFiles, readSample } from "../../support/files.js";
import { expect, test } from "../../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

const waitForServiceWorker = (page) =>
  expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 })
    .toBe(true);
const listCachedReleases = (page) =>
  page.evaluate(async () =>
    (await caches.keys()).filter((name) => name.includes("program-")).map((name) => name.split("-").at(-1)),
  );

test("after one visit, a reload with the server stopped still checks, and opens lessons and files", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.fillEssay("They is here.");
  await waitForServiceWorker(page);
  site.close();
  await page.reload();
  await expect(margin.underlines).toHaveText(["is"]);
  await margin.openFirstLesson();
  await margin.getButton("Try the exercises").click();
  await expect(page.getByLabel("Your correction")).toBeVisible();
  await margin.getButton("Close").click();
  await uploadFiles(page.locator(".toolbar [type=file]"), { "essay.docx": readSample("essay.docx") });
  await expect(margin.essay).toHaveValue(/^My Town/);
  await page.goto(`${site.url}teacher.html`);
  await expect(margin.getButton("Make an assignment")).toBeVisible();
});

test("a release that downloads incompletely leaves the old one in use", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.fillEssay("They is here.");
  await waitForServiceWorker(page);
  const [initialRelease] = await listCachedReleases(page);
  const updateServiceWorker = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state))
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
  site.overrideResponse(
    "offline.js",
    (response, script) => response.end(String(script).replace(initialRelease, "next")),
    Infinity,
  );
  site.overrideResponse("file-worker_bg.wasm.z", (response) => response.end("<html>Sign in</html>"));
  await updateServiceWorker();
  expect(await listCachedReleases(page)).toEqual([initialRelease]);
  await updateServiceWorker();
  expect(await listCachedReleases(page)).toEqual([initialRelease, "next"]);

  // A newer model that fails verification also leaves the old one in use.
  site.overrideResponse("en-detector/manifest.json", (response, json) =>
    response.end(String(json).replace(/"sha256": "./, '"sha256": "x')),
  );
  await page.reload();
  await expect(margin.underlines).toHaveText(["is"]);
});

test("the page shows what it stores, and removes it", async ({ margin, page }) => {
  await margin.openPage();
  await margin.fillEssay("They is here.");
  await waitForServiceWorker(page);
  await margin.clickMoreMenuItem("Stored on this device");
  await expect(page.locator(".entries li", { hasText: "The English checker" })).toContainText(/[34]\d MB/);
  await margin.getButton("Remove: The English checker").click();
  await margin.getButton("Remove: Margin’s program").click();
  await expect(page.locator(".entries li")).toHaveCount(0);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});
