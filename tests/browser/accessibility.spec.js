// axe audits, screen reader announcements and small viewports.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.js";

const VIEWPORTS = { desktop: { width: 1280, height: 800 }, phone: { width: 320, height: 640 } };

for (const colorScheme of ["light", "dark"]) {
  for (const [device, viewport] of Object.entries(VIEWPORTS)) {
    test.describe(`${colorScheme}, ${device}`, () => {
      test.use({ colorScheme, viewport, hasTouch: device === "phone" });

      test("no axe violations and no horizontal overflow", async ({ margin, page, site }) => {
        const expectAccessible = async () => {
          const { violations } = await new AxeBuilder({ page }).analyze();
          expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
            viewport.width,
          );
        };
        site.overrideResponse("manifest.json", (response) => response.writeHead(500).end());
        await page.goto(site.url);
        await margin.getButton("An opinion essay").click();
        await expect(margin.notices).toBeVisible();
        await expectAccessible();

        await margin.getButton("Try again").click();
        await margin.waitForCheck();
        await margin.clickUnderline("beleive");
        await expect(margin.getButton("Accept: believe")).toBeInViewport();
        await expectAccessible();

        await margin.getButton("Learn this").click();
        await expect(margin.getButton("Try the exercises")).toBeVisible();
        await expectAccessible();
        await margin.getButton("Try the exercises").click();
        await margin.submitAnswer(await page.getByLabel("Your correction").inputValue());
        await expect(page.getByRole("dialog")).toContainText("not right yet");
        await expectAccessible();
        await margin.getButton("Show the answer").click();
        await expectAccessible();
        await page.keyboard.press("Escape");
        await margin.clickMoreMenuItem("Practise my errors");
        await expect(page.locator(".rule-list li")).toHaveCount(1);
        await expectAccessible();
        await page.keyboard.press("Escape");

        await margin.selectText("thinks");
        await margin.getButton("Fix this").click();
        await expect(margin.getButton(/Download the corrector/)).toBeInViewport();
        await expectAccessible();
        await margin.getButton("How this was found").click();
        await page.getByRole("dialog").getByRole("button", { name: "Download the corrector" }).click();
        await expect(page.getByRole("rowheader")).toHaveCount(9, { timeout: 60_000 });
        await expectAccessible();
        await page.keyboard.press("Escape");
        await expect(margin.getButton("Accept: think")).toBeInViewport();
        await expectAccessible();

        await margin.clickUnderline("beleive");
        await page.getByLabel("Hints first").check();
        await expectAccessible();
        await margin.getButton("Settings").click();
        await expectAccessible();
      });
    });
  }
}

test("live regions announce the count and each note", async ({ margin, page }) => {
  await margin.openPage();
  await margin.checkEssay("She have a apple.");
  await expect(page.getByRole("status").filter({ hasText: "2 notes" })).toBeAttached();
  await page.keyboard.press("Shift+F8");
  await expect(page.getByRole("status").filter({ hasText: "Note 2 of 2. “A” or “an”: a" })).toBeAttached();
  await expect(margin.getButton("Accept: an")).toHaveAccessibleDescription(/starts with a vowel sound/);
});

test("on a phone the open note never hides its own underline", async ({ margin, page }) => {
  await page.setViewportSize(VIEWPORTS.phone);
  await margin.openPage();
  await margin.getButton("A story").click();
  await margin.waitForCheck();
  for (let remainingCount = await margin.underlines.count(); remainingCount > 0; remainingCount--) {
    await margin.getButton("Next note").click();
    await expect(async () => {
      const underlineBox = await page.locator("mark.active").boundingBox();
      const panelBox = await page.locator(".margin").boundingBox();
      expect(underlineBox.y).toBeGreaterThanOrEqual(0);
      expect(underlineBox.y + underlineBox.height).toBeLessThanOrEqual(panelBox.y);
    }).toPass({ timeout: 5000 });
  }
});

test("Escape closes the settings", async ({ margin, page }) => {
  await margin.openPage();
  await margin.getButton("Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});
