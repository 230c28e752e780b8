// The learner's files: import, drafts, export and backup.

import { unzipSync } from "fflate";
import { uploadFiles, readSample, captureDownload, createZip } from "../../support/files.js";
import { expect, test } from "../../support/fixtures.js";
import { MarginPage } from "../../support/margin-page.js";

const PLAIN_TEXT = String(readSample("essay.txt")).trim();
const importFiles = (page, files) => uploadFiles(page.locator(".toolbar [type=file]"), files);

test.beforeEach(({ margin }) => margin.openPage());

test("each file format and encoding gives the same findings as the plain text", async ({ margin, page }) => {
  await margin.fillEssay(PLAIN_TEXT);
  const expected = await margin.underlines.allTextContents();
  expect(expected.length).toBeGreaterThan(3);
  const windowsText = `\ufeff${PLAIN_TEXT.replaceAll("\n", "\r\n")}`;
  const files = {
    "bom.txt": windowsText,
    "wide.TXT": Buffer.from(windowsText, "utf16le"),
    "notes.md": PLAIN_TEXT,
  };
  for (const name of ["essay.docx", "tracked.docx", "essay.odt", "double-spaced.pdf"])
    files[name] = readSample(name);
  for (const [name, content] of Object.entries(files)) {
    await importFiles(page, { [name]: content });
    await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue(name.split(".")[0]);
    await expect(margin.essay, name).toHaveValue(PLAIN_TEXT);
    await expect(margin.underlines, name).toHaveText(expected);
    await page.getByRole("textbox", { name: "Title" }).fill("");
  }
});

test("a file that cannot be read gets a quick message with the cause, and nothing is lost", async ({
  margin,
  page,
}) => {
  await margin.fillEssay("Keep me.");
  const zipBomb = createZip({
    "_rels/.rels": unzipSync(readSample("essay.docx"))["_rels/.rels"],
    "word/document.xml": Buffer.alloc(60e6, " "),
  });
  for (const [name, content, expectedMessage] of [
    ["binary.txt", Buffer.from([0, 1, 2]), "not plain text"],
    ["scan.pdf", readSample("scan.pdf"), "is a scan"],
    ["bomb.docx", zipBomb, "unpacks to more than 50 MB"],
    ["fake.docx", "Hello", "not of the type"],
  ]) {
    await importFiles(page, { [name]: content });
    await expect(margin.notices).toContainText([new RegExp(`${name}.*${expectedMessage}`)], {
      timeout: 10_000,
    });
  }
  await expect(margin.essay).toHaveValue("Keep me.");
});

test("a dropped file becomes an essay", async ({ margin, page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["They is here."], "dropped.txt"));
    document
      .querySelector("textarea")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(margin.underlines).toHaveText(["is"]);
});

test("drafts show the errors falling, and corrected errors are offered for practice", async ({
  margin,
  page,
}) => {
  await margin.fillEssay(PLAIN_TEXT);
  await margin.getButton("Accept all").click();
  await margin.waitForCheck();
  await margin.clickMoreMenuItem("Drafts over time");
  const getErrorRates = async () =>
    (await page.locator(".grid tbody td:nth-child(3)").allTextContents()).map(Number);
  await expect.poll(async () => (await getErrorRates()).length).toBe(2);
  expect((await getErrorRates())[1]).toBeLessThan((await getErrorRates())[0]);
  await expect(page.getByRole("columnheader", { name: "Spelling" })).toBeVisible();
  await margin.getButton("Close").click();

  await margin.startPractice();
  await expect(page.getByRole("dialog")).toContainText("1 of 12 · From your essay");
  await margin.getButton("Show the answer").click();
  await margin.getButton("Next").click();
  await expect(page.getByRole("dialog")).toContainText("2 of 12");
  await margin.getButton("Close").click();

  await margin.clickMoreMenuItem("Drafts over time");
  await margin.getButton("Go back to it").click();
  await expect(margin.essay).toHaveValue(PLAIN_TEXT);
});

test("the Word export has a comment on each note's words, and the report lists them", async ({
  margin,
  page,
}) => {
  await margin.fillEssay("She have <b>&</b>\ta cat.\n\nMy aunt live in Spain.");
  await page.getByRole("textbox", { name: "Title" }).fill("../my: essay");
  const underlinedTexts = await margin.underlines.allTextContents();
  const { name, content } = await captureDownload(page, () =>
    margin.clickMoreMenuItem("Export to Word, with comments"),
  );
  expect(name).toBe("my essay.docx");
  const parts = ["document", "comments"].map((part) =>
    Buffer.from(unzipSync(content)[`word/${part}.xml`]).toString(),
  );
  const [commentedTexts, comments] = await page.evaluate((parts) => {
    const [bodyDocument, commentsDocument] = parts.map((xml) =>
      new DOMParser().parseFromString(xml, "application/xml"),
    );
    return [
      [...bodyDocument.getElementsByTagName("w:commentRangeStart")].map(
        (start) => start.nextSibling.textContent,
      ),
      [...commentsDocument.getElementsByTagName("w:comment")].map((comment) =>
        [...comment.children].map((paragraph) => paragraph.textContent),
      ),
    ];
  }, parts);
  expect(commentedTexts).toEqual(underlinedTexts);
  const [title, sentence, explanation] = comments.at(-1);
  expect([title, sentence]).toEqual(["He, she or it + verb", "*My aunt* [live → lives] in Spain."]);
  expect(explanation).toContain("“lives”");

  await page.evaluate(
    () => (window.print = () => (window.printed = document.querySelector(".printed").textContent)),
  );
  await margin.clickMoreMenuItem("Print a report");
  await expect
    .poll(() => page.evaluate(() => window.printed))
    .toContain(`${title}My aunt live lives in Spain.${explanation}`);
  await expect(page.locator(".printed li").last().locator("em, del, ins")).toHaveText(["My aunt", "live", "lives"]);
  await expect(page.locator(".printed .sentence b")).toHaveCount(0);
});

test("one control clears every tab's text, and a backup restores it", async ({
  margin,
  page,
  context,
  site,
}) => {
  await margin.fillEssay("My secret diary.");
  await importFiles(page, { "second.txt": "Another secret." });
  await expect(margin.essay).toHaveValue("Another secret.");
  await margin.getButton("My essays").click();
  const backup = await captureDownload(page, () => margin.getButton("Back up everything").click());
  await margin.getButton("Close").click();
  const secondTab = new MarginPage(await context.newPage(), site.url);
  await secondTab.openPage();

  await page.bringToFront();
  await margin.clickMoreMenuItem("Stored on this device");
  await margin.getButton("Wipe all my text").click();
  await Promise.all([page.waitForEvent("load"), margin.getButton(/Wipe it for good/).click()]);
  for (const tab of [margin, secondTab]) {
    await expect(tab.essay).toHaveValue("");
    await expect(async () =>
      expect(
        await tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
      ).not.toContain("secret"),
    ).toPass();
  }

  await margin.getButton("My essays").click();
  await uploadFiles(page.locator(".panel [type=file]"), { [backup.name]: backup.content });
  await expect(margin.essay).toHaveValue("Another secret.");
  await margin.getButton("My essays").click();
  await expect(page.locator(".entry span")).toHaveText(["second", "My secret diary."]);
});
