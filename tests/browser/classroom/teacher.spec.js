// The teacher's page: batch checking of a class's essays.

import AxeBuilder from "@axe-core/playwright";
import { createTextGenerator } from "../../bench/texts.js";
import { LETTER } from "../../support/essays.js";
import { uploadFiles, readSample, captureDownload, createZip } from "../../support/files.js";
import { expect, test } from "../../support/fixtures.js";

const CLASS_ARCHIVE = createZip({
  "Learner A_101_assignsubmission_file/essay.docx": readSample("tracked.docx"),
  "学生乙_102_assignsubmission_onlinetext/onlinetext.html": "<p>我每天去学效上课。</p>",
  "learnerc_LATE_103_9001_essay.pdf": readSample("scan.pdf"),
  "learnerd_104_9002_essay.txt": LETTER,
  "=HYPERLINK(1).txt": "We ate a egg.",
  "__MACOSX/._essay.docx": "",
});

async function uploadClassEssays(page, site, files) {
  await page.goto(`${site.url}teacher.html`);
  await page.getByRole("button", { name: "Check a class’s essays" }).click();
  await uploadFiles(page.locator("[type=file]"), files);
}

test("a class's zip gives a chart, a table, each essay and a safe CSV, and reports the unreadable file", async ({
  page,
  site,
}) => {
  await uploadClassEssays(page, site, { "class.zip": CLASS_ARCHIVE });
  const students = ["=HYPERLINK(1)", "Learner A", "learnerc", "learnerd", "学生乙"];
  await expect(page.getByRole("rowheader")).toHaveText(students, { timeout: 60_000 });
  await expect(page.getByRole("row", { name: /learnerc/ })).toHaveText(/Not checked.*is a scan/);
  await expect(page.locator(".skipped li")).toHaveText([/learnerc_LATE.*is a scan/]);
  await expect(page.locator(".chart > li", { hasText: /^Article/ })).toContainText(/^Article2, in 2 essays/);
  await expect(page.locator(".chart [open] ins").first()).toBeVisible();

  const range = await page.getByRole("row", { name: /learnerd/ }).getByRole("cell").nth(3).textContent();
  await page.getByRole("button", { name: "learnerd" }).click();
  await expect(page.locator(".assessment-summary")).toContainText(new RegExp(`reads like ${range}\\..*“bad”`));
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "学生乙" }).click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText(["效"]);
  await page.getByRole("button", { name: "Close" }).click();
  const { content } = await captureDownload(page, () =>
    page.getByRole("button", { name: "Download as CSV" }).click(),
  );
  const lines = String(content).split("\r\n");
  expect(lines[0]).toMatch(/^\ufeff"Student","File",.*,"Estimated level","Style observations"$/);
  expect(lines[4]).toMatch(new RegExp(`,"${range}",[1-9]$`));
  expect(lines[1]).toMatch(/^"'=HYPERLINK\(1\)","'=HYPERLINK\(1\).txt","en",4,1,25.0,/);
  expect(JSON.stringify([site.requests, await page.evaluate(() => ({ ...localStorage }))])).not.toContain(
    "learner",
  );
});

test("a zip that unpacks past the limit is rejected immediately", async ({ page, site }) => {
  const zipBomb = Buffer.from(createZip({ "a.txt": "Hello." }));
  // Overwrites the uncompressed size in the central directory.
  zipBomb.writeUInt32LE(2e9, zipBomb.indexOf("PK\x01\x02") + 24);
  await uploadClassEssays(page, site, { "bomb.zip": zipBomb });
  await expect(page.locator(".skipped li")).toHaveText([/bomb.zip.*unpacks to more than 1000 MB/], {
    timeout: 10_000,
  });
});

test("300 essays of 300 words are checked with memory flat after the first 30", async ({
  page,
  site,
  browserName,
}) => {
  test.skip(browserName !== "chromium", "the size of the wasm memory is the same in each browser");
  test.setTimeout(900_000);
  // The worker broadcasts its memory size with each response.
  site.overrideResponse(
    "/worker.js",
    (response, script) =>
      response.end(`${script}
    const channel = new BroadcastChannel("memory"), post = postMessage;
    self.postMessage = async (json) => {
      post(json);
      if (json.includes?.("CheckedOnce")) channel.postMessage((await wasm_bindgen()).memory.buffer.byteLength / 1e6);
    };`),
    Infinity,
  );
  const generateText = createTextGenerator();
  await uploadClassEssays(page, site, {
    "class.zip": createZip(
      Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.txt`, generateText(300)])),
    ),
  });
  await page.evaluate(() => {
    window.sizes = [];
    window.channel = Object.assign(new BroadcastChannel("memory"), {
      onmessage: ({ data }) => sizes.push(data),
    });
  });
  await expect(page.locator(".drop")).toContainText(/Checking essay \d+ of 300/);
  await expect(page.getByRole("rowheader")).toHaveCount(300, { timeout: 800_000 });
  const sizes = await page.evaluate(() => sizes);
  console.log(`The engine has ${sizes[29]} MB after 30 essays, and ${sizes.at(-1)} MB after 300.`);
  expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[29] + 1);
});

test("the teacher's page has no axe violations and no horizontal overflow on a phone", async ({
  page,
  site,
  browserName,
}) => {
  test.skip(browserName !== "chromium", "the markup is the same in each browser");
  await page.setViewportSize({ width: 320, height: 640 });
  await uploadClassEssays(page, site, { "class.zip": CLASS_ARCHIVE });
  await expect(page.getByRole("rowheader")).toHaveCount(5, { timeout: 60_000 });
  for (const tabName of ["Check a class’s essays", "Make an assignment"]) {
    await page.getByRole("button", { name: tabName }).click();
    expect(
      (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  }
});

test("the class and the form survive a reload and Back, and an invalid word count is reported", async ({
  page,
  site,
  browserName,
}) => {
  await uploadClassEssays(page, site, { "a.txt": "They is here." });
  await expect(page.getByRole("rowheader")).toHaveText(["a"], { timeout: 60_000 });
  await page.getByRole("button", { name: "Make an assignment" }).click();
  await page.getByRole("textbox", { name: "Task", exact: true }).fill("Describe your town.");
  for (const [value, expectedMessage] of [
    ["-5", "“-5” is not a number of words"],
    ["30.5", "“30.5” is not a number of words"],
    ["0", "must be 1 or more"],
  ]) {
    await page.getByLabel("Most words").fill(value);
    await expect(page.getByRole("alert")).toContainText(expectedMessage);
  }
  await page.reload();
  const teacherUrl = page.url();
  await page.getByRole("link", { name: "Margin", exact: true }).click();
  await page.getByRole("textbox", { name: "Your essay" }).waitFor();
  // Firefox's driver never reports the end of a navigation that the back/forward cache serves.
  if (browserName === "firefox") await page.goto(teacherUrl);
  else await page.evaluate(() => history.back());
  await expect(page.getByRole("textbox", { name: "Task", exact: true })).toHaveValue("Describe your town.");
  await page.getByRole("button", { name: "Check a class’s essays" }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["a"]);
});

test("essays that are checked after a failed download are no longer listed as skipped", async ({
  page,
  site,
}) => {
  site.overrideResponse("/words.tsv.z", (response) => response.writeHead(503).end(), 2);
  const files = { "class.zip": createZip({ "A/essay.txt": "They is here.", "B/essay.txt": "He go home." }) };
  await uploadClassEssays(page, site, files);
  await expect(page.locator(".skipped li")).toHaveText([/503/, /503/]);
  await expect(page.locator("tbody tr")).toHaveText([/^ANot checked/, /^BNot checked/]);
  await uploadFiles(page.locator("[type=file]"), files);
  await expect.poll(() => site.countRequests("/words.tsv.z")).toBe(2);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("tbody tr")).toHaveText([/^A31/, /^B31/], { timeout: 60_000 });
  await expect(page.locator(".skipped")).toHaveCount(0);
});
