// Persistence in web storage: migration, multiple tabs, and blocked or full storage.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";
import { REPOSITORY_ROOT } from "../support/server.js";

test("the draft, dismissals, dictionary and settings persist across a reload", async ({
  margin,
  page,
  site,
}) => {
  const essay = "She like her new skool. It has a big libary. I need an pen.";
  await margin.openPage();
  await margin.checkEssay(essay);
  await margin.selectSetting("Careful");
  await margin.clickUnderline("libary");
  await margin.getButton("Add to my dictionary").click();
  await margin.waitForCheck();
  await margin.clickUnderline("an");
  await margin.getButton("Dismiss").click();
  await margin.waitForCheck();
  const remainingUnderlines = await margin.underlines.allTextContents();
  expect(remainingUnderlines).toContain("skool");
  expect(remainingUnderlines).not.toContain("libary");
  expect(remainingUnderlines).not.toContain("an");

  await margin.openPage();
  await expect(margin.essay).toHaveValue(essay);
  await expect(margin.underlines).toHaveText(remainingUnderlines);
  expect(site.countRequests("lower.onnx")).toBe(1);

  await margin.getButton("Settings").click();
  await expect(page.getByRole("radio", { name: "Careful" })).toBeChecked();
  await margin.getButton("Remove libary from my dictionary").click();
  await margin.getButton(/Bring back dismissed/).click();
  await expect(margin.underlines).toHaveText([...remainingUnderlines, "libary", "an"]);
});

test("data in storage format 1 is migrated without loss", async ({ margin, page }) => {
  const storedJson = readFileSync(`${REPOSITORY_ROOT}/app/web/tests/stored-1.json`, "utf8");
  await page.addInitScript((storedJson) => localStorage.setItem("margin", storedJson), storedJson);
  await margin.openPage();
  await expect(margin.essay).toHaveValue(JSON.parse(storedJson).draft);
  await expect(page.getByLabel("Hints first")).toBeChecked();
  await expect(margin.underlines.filter({ hasText: "like" })).toHaveCount(0);
});

test("a later release's data is never overwritten", async ({ margin, page }) => {
  const futureVersionJson = JSON.stringify({ version: 99, draft: "Hello.", essays: ["Keep me."] });
  await page.addInitScript(
    (futureVersionJson) => localStorage.setItem("margin", futureVersionJson),
    futureVersionJson,
  );
  await margin.openPage();
  await margin.checkEssay("Something new.");
  await expect(margin.notices).toHaveText([/Nothing will be saved/]);
  expect(await page.evaluate(() => localStorage.getItem("margin"))).toBe(futureVersionJson);
});

test("two tabs keep their own essays and share a dictionary", async ({ margin, context, site }) => {
  await margin.openPage();
  await margin.checkEssay("I go to the libary.");
  const secondTab = new MarginPage(await context.newPage(), site.url);
  await secondTab.openPage();
  await secondTab.checkEssay("The libary is closed.");
  await secondTab.clickUnderline("libary");
  await secondTab.getButton("Add to my dictionary").click();

  await expect(margin.underlines).toHaveCount(0);
  await margin.openPage();
  await expect(margin.essay).toHaveValue("I go to the libary.");
  await secondTab.openPage();
  await expect(secondTab.essay).toHaveValue("The libary is closed.");
  await margin.getButton("My essays").click();
  await expect(margin.page.locator(".entry span")).toHaveText([
    "The libary is closed.",
    "I go to the libary.",
  ]);
});

test("with all storage blocked, checking works and one note says so", async ({ margin, page, site }) => {
  const blockStorage = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  };
  await page.addInitScript(blockStorage);
  site.overrideResponse("/worker.js", (response, script) => response.end(`(${blockStorage})();\n${script}`));
  await margin.openPage();
  await margin.essay.pressSequentially("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
  await expect(margin.notices).toHaveText([/Nothing will be saved/]);
});

test("with storage full, closing asks first, and essays can still be written and switched between", async ({
  margin,
  page,
}) => {
  await margin.openPage();
  await page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler${index}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await margin.checkEssay("They is here.");
  await expect(margin.notices).toHaveText([/storage is full.*delete essays/]);
  const dialog = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await dialog).dismiss();
  await margin.getButton("My essays").click();
  await margin.getButton("New essay").click();
  await margin.getButton("My essays").click();
  await margin.getButton(/^They is here/).click();
  await expect(margin.underlines).toHaveText(["is"]);
});
