// Budgets for download size and worker memory.

import { statSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { REPOSITORY_ROOT } from "../support/server.js";

test("the first feedback needs under 28.5 MB from a host that compresses nothing", async ({ margin, site }) => {
  await margin.openPage();
  await margin.fillEssay("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
  const sizes = site.requests
    .map(({ url }) => url.replace("/course/margin/", "").split("?")[0] || "index.html")
    .map((path) => statSync(`${REPOSITORY_ROOT}/dist/${path}`).size);
  const megabytes = sizes.reduce((total, size) => total + size) / 1e6;
  console.log(`The first feedback needs ${megabytes} MB.`);
  expect(megabytes).toBeLessThan(28.5);
});

test("memory stays under 200 MB, and does not grow over 2,000 edits", async ({ margin, page }) => {
  await margin.openPage();
  await margin.fillEssay("They is here.");
  // Each edit creates a sentence that is not in the cache, and waits for its check.
  const applyEdits = (start, end) =>
    margin.essay.evaluate(
      async (essay, [start, end]) => {
        const isChecked = () => document.querySelector("[data-stage=checked]");
        for (let count = start; count < end; count += 1) {
          essay.value = `They is here. My uncle have ${count} sheep on his farm.`;
          essay.dispatchEvent(new Event("input"));
          do await new Promise((resolve) => setTimeout(resolve));
          while (!isChecked());
        }
      },
      [start, end],
    );
  await applyEdits(2, 52);
  const initialMegabytes = await margin.getEngineMegabytes();
  await applyEdits(52, 2052);
  await expect(margin.underlines).toHaveText(["is", "have"]);
  expect(await margin.getEngineMegabytes()).toBe(initialMegabytes);
  expect(initialMegabytes).toBeLessThan(200);
  expect(page.workers()).toHaveLength(1);
});
