// The optional English corrector: its download, rewrites, the trace and memory limits.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { REPOSITORY_ROOT } from "../support/server.js";

const ESSAY = readFileSync(`${REPOSITORY_ROOT}/app/web/samples/phones.txt`, "utf8").trim();

/** Delays the next response whose URL ends with `name`, and returns the function that releases it. */
function delayResponse(site, name) {
  let releaseResponse;
  const released = new Promise((resolve) => (releaseResponse = resolve));
  site.overrideResponse(name, (response, content) => released.then(() => response.end(content)));
  return releaseResponse;
}

test("the corrector is offered with its size, fetched only when enabled, and cached", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.checkEssay("They is here.");
  await expect(margin.correctorSwitch).toHaveAccessibleName(/Better corrections \d\d MB/);
  expect(site.countRequests("en-corrector")).toBe(0);

  await margin.enableCorrector();
  await page.reload();
  await margin.waitForCorrector();
  await expect(margin.underlines).toHaveText(["is"]);
  expect(site.countRequests("decoder.onnx")).toBe(1);

  await margin.correctorSwitch.uncheck();
  await margin.openPage();
  await expect(margin.correctorSwitch).not.toBeChecked();
  await expect(margin.underlines).toHaveText(["is"]);
});

test("the detector's findings come first, and the corrector's only add to them", async ({ margin, page }) => {
  await margin.openPage();
  await margin.enableCorrector();
  await page.evaluate(() => {
    window.underlineCounts = [];
    window.removedUnderlines = [];
    let previousBoxes = [];
    new MutationObserver(() => {
      const currentBoxes = [...document.querySelectorAll(".mirror mark")].map((mark) =>
        mark.getBoundingClientRect(),
      );
      const isStillUnderlined = (previousBox) =>
        currentBoxes.some(
          (box) => box.y === previousBox.y && box.left < previousBox.right && previousBox.left < box.right,
        );
      window.removedUnderlines.push(
        ...previousBoxes.filter((previousBox) => !isStillUnderlined(previousBox)),
      );
      previousBoxes = currentBoxes;
      window.underlineCounts.push(currentBoxes.length);
    }).observe(document.querySelector(".mirror"), { subtree: true, childList: true });
  });
  await margin.checkEssay(ESSAY);
  const { underlineCounts, removedUnderlines } = await page.evaluate(() => ({
    underlineCounts,
    removedUnderlines,
  }));
  expect(removedUnderlines).toEqual([]);
  expect(underlineCounts.find((count) => count > 0)).toBeLessThan(underlineCounts.at(-1));
});

test("checking continues during the download, and its completion does not change the open note", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  const releaseResponse = delayResponse(site, "decoder.onnx.z");
  await margin.correctorSwitch.check();
  await margin.checkEssay(`She explained me the rules becuase I was new. ${ESSAY}`);
  const initialUnderlines = await margin.underlines.allTextContents();
  await page
    .locator(".note .heading")
    .nth(initialUnderlines.length - 2)
    .click();
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const note = await margin.note.elementHandle();
  const captureNoteState = async () => [await note.boundingBox(), await note.textContent()];
  const initialNoteState = await captureNoteState();

  releaseResponse();
  await margin.waitForCorrector();
  expect(await margin.underlines.allTextContents()).not.toEqual(initialUnderlines);
  expect(await captureNoteState()).toEqual(initialNoteState);

  await page.keyboard.press("Escape");
  await margin.waitForCheck();
  await expect(page.locator(".notes .note")).toHaveCount(await margin.underlines.count());
});

test("selected words get rewrites, and one can be accepted and undone", async ({ margin, page }) => {
  await margin.openPage();
  await margin.checkEssay("🍣 Every day my brother go to school. We like tea.");
  await expect(margin.getButton("Fix this")).toBeDisabled();
  await margin.selectText("go");
  await margin.getButton("Fix this").click();
  await margin.getButton(/Download the corrector \(\d\d MB\)/).click();
  await margin.note.getByRole("button", { name: "Accept: goes" }).click();
  await expect(margin.essay).toHaveValue("🍣 Every day my brother goes to school. We like tea.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(margin.essay).toHaveValue("🍣 Every day my brother go to school. We like tea.");

  await margin.selectText("brother");
  await page.keyboard.press("Alt+Enter");
  await expect(margin.note).toContainText("brother");
  await margin.selectText("like tea");
  await expect(margin.note).toHaveCount(0);
  await page.keyboard.press("Alt+Enter");
  await expect(margin.note).toContainText("Margin found nothing to change");
  await page.keyboard.press("F8");
  await expect(margin.getButton("Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(margin.note).toHaveCount(0);
});

test("typing cancels a rewrite request, and its response is never shown", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.checkEssay("They is here.");
  const releaseResponse = delayResponse(site, "decoder.onnx.z");
  await margin.correctorSwitch.check();
  await margin.selectText("is");
  await margin.getButton("Fix this").click();
  await expect(margin.note).toContainText("Downloading the corrector");
  await page.keyboard.type("are");
  releaseResponse();
  await margin.waitForCorrector();
  await expect(margin.note).toHaveCount(0);

  // Here the text changes after the request has reached the worker.
  await margin.selectText("They are here");
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", altKey: true }));
    document.execCommand("insertText", false, "He go home");
  });
  await expect(margin.underlines).toHaveText(["go"]);
  await expect(margin.note).toHaveCount(0);
});

test("a “Check this” note gets more suggestions from the corrector", async ({ margin, page }) => {
  await margin.openPage();
  await margin.enableCorrector();
  await margin.checkEssay("We were too tired for swim.");
  await page.locator(".note .heading", { hasText: "Check this" }).first().click();
  await margin.getButton("Suggest other fixes").click();
  await expect(margin.note).toContainText("One of these may fit");
  await expect(margin.note.locator(".best")).toHaveCount(0);
  await margin.note
    .getByRole("button", { name: /^Accept/ })
    .last()
    .click();
  await expect(margin.essay).not.toHaveValue("We were too tired for swim.");
});

test("“How this was found” shows each step, with markup escaped", async ({ margin, page }) => {
  await margin.openPage();
  await margin.checkEssay("It rained. My friends likes to type <b> and </b> a lot.");
  await margin.clickUnderline("likes");
  await margin.getButton("How this was found").click();
  const dialog = page.getByRole("dialog", { name: "How this was found" });
  await expect(dialog.locator(".flagged").first()).toHaveText(/^likes(9\d|100)%$/);
  await expect(dialog.locator("code")).toHaveText(/^<S1> likes.* <sep> My friends <S1> to type/);
  await expect(dialog.getByRole("rowheader")).toHaveText(["Detector’s tags (your notes)"]);

  await dialog.getByRole("button", { name: "Download the corrector" }).click();
  await expect(dialog.getByRole("rowheader")).toHaveCount(9, { timeout: 60_000 });
  await expect(dialog.getByRole("row", { name: /Detector/ })).toContainText("likes like to type <b>");
  await expect(dialog.getByRole("row", { name: /Vote/ })).toContainText(/likes like .*lot\.\d+\.\d$/);
  await expect(dialog.locator("b")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(margin.note).toBeVisible();
});

test("a failed download disables only the corrector, and can be retried", async ({ margin, page, site }) => {
  site.overrideResponse("encoder.onnx.z", (response) => response.end("<html>Sign in</html>"));
  await margin.openPage();
  await margin.correctorSwitch.check();
  await expect(page.getByRole("alert")).toContainText(
    /did not load the corrector: .*encoder.onnx.z has 20 bytes/,
  );
  await margin.checkEssay("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
  await margin.getButton("Try again").click();
  await margin.waitForCorrector();
  await expect(margin.notices).toHaveCount(0);
});

test("with too little memory for the corrector, the detector still runs", async ({ margin, page, site }) => {
  await margin.openPage();
  await margin.checkEssay("They is here.");
  await page.workers()[0].evaluate(async () => {
    const { memory } = await wasm_bindgen();
    const maxPages = 65_536;
    memory.grow(maxPages - 1 - memory.buffer.byteLength / 65_536);
  });
  await margin.correctorSwitch.check();
  await expect(page.getByRole("alert")).toContainText("short of memory. It is checking without it");
  await margin.checkEssay("He go home.");
  await expect(margin.underlines).toHaveText(["go"]);
});

test("a tab that crashed while loading the corrector does not reload it automatically", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.checkEssay("They is here.");
  // Simulates a killed tab, which gets no `pagehide` event.
  await page.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
  await margin.openPage();
  delayResponse(site, "decoder.onnx.z");
  await margin.correctorSwitch.check();
  await expect.poll(() => site.countRequests("decoder.onnx")).toBe(1);
  await margin.openPage();
  await expect(page.getByRole("alert")).toContainText("short of memory");
  await expect(margin.underlines).toHaveText(["is"]);
  expect(site.countRequests("decoder.onnx")).toBe(1);
});

test("both models together stay under 400 MB, even on the longest sentences", async ({ margin, page }) => {
  await margin.openPage();
  await margin.enableCorrector();
  const longSentence = ESSAY.replace(/[.?!]\s+/g, ", ")
    .split(" ")
    .slice(0, 85)
    .join(" ");
  await margin.checkEssay(`${longSentence}.\n\n${ESSAY}`);
  await margin.selectText(longSentence.slice(0, 250));
  await margin.getButton("Fix this").click();
  await margin.getButton("How this was found").click();
  await expect(page.getByRole("rowheader")).toHaveCount(9, { timeout: 100_000 });
  expect(await margin.getEngineMegabytes()).toBeLessThan(400);
});
