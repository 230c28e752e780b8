// The SCORM package under a mock of Moodle's API: suspend data, completion and network failures.

import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";
import { LETTER } from "../support/essays.js";
import { captureDownload } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { MarginPage } from "../support/margin-page.js";
import { REPOSITORY_ROOT, startSiteServer } from "../support/server.js";

const STATUS_KEY = "cmi.core.lesson_status";
const SHORT_TEXT = "My cat has a small house.";
/** A text whose numbers prevent it from compressing to 4,096 characters. */
const LONG_TEXT = `${SHORT_TEXT} ${Array.from({ length: 1500 }, (_, index) => (index * 7919) % 100_003).join(", ")}.`;

let packageFiles;
test.beforeAll(async ({ browser }) => {
  const site = await startSiteServer();
  const page = await browser.newPage();
  await page.goto(`${site.url}teacher.html`);
  await page.getByRole("combobox", { name: "The essay’s language" }).selectOption("en");
  const clickDownload = () => page.getByRole("button", { name: "Download the SCORM zip" }).click();
  packageFiles = unzipSync((await captureDownload(page, clickDownload)).content);
  await page.close();
  site.close();
});

/** Opens the lesson under the Moodle mock, with `state` as the server's record. */
async function launchLesson(
  page,
  course,
  { state = {}, studentId = "s1", revision = 7, maxSuspendLength = 64_000 } = {},
) {
  const directory = `pluginfile.php/9/mod_scorm/content/${revision}`;
  for (const [path, bytes] of Object.entries(packageFiles)) course.files.set(`${directory}/${path}`, bytes);
  course.files.set("api.js", readFileSync(`${REPOSITORY_ROOT}/tests/support/moodle-api.js`));
  const launchState = JSON.stringify({ ...state, "cmi.core.student_id": studentId });
  const body = `<script>const launchState = ${launchState}, maxSuspendLength = ${maxSuspendLength};</script>
    <script src="api.js"></script><iframe width="1100" height="700" src="${directory}/index.html"></iframe>`;
  await page.goto(course.addPage(body, `player-${course.files.size}.html`));
  const margin = new MarginPage(page.frameLocator("iframe"));
  await margin.waitForCheck();
  return margin;
}

const getServerState = (page) => page.evaluate(() => server);
const setNetwork = (page, mode) => page.evaluate((mode) => (window.network = mode), mode);
const decodeEssay = (state) =>
  String(inflateRawSync(Buffer.from(state["cmi.suspend_data"].split(":")[2], "base64")));

async function leaveLesson(page) {
  await page.evaluate(
    () =>
      new Promise((onload) =>
        Object.assign(document.querySelector("iframe"), { onload, src: "about:blank" }),
      ),
  );
  return getServerState(page);
}

test("the package has the level, the lessons and their exercises", async ({ page, course }) => {
  const margin = await launchLesson(page, course);
  await margin.fillEssay(LETTER);
  await expect(margin.levelTab).toHaveText(/^Level [ABC]/);
  await margin.fillEssay("My aunt live in Spain.");
  await margin.openFirstLesson();
  await margin.getButton("Try the exercises").click();
  await expect(margin.page.locator(".question")).toBeVisible();
});

test("a long essay resumes intact on another device, and completion has a full score and a time", async ({
  page,
  course,
  browser,
}) => {
  const margin = await launchLesson(page, course);
  await margin.fillEssay(LONG_TEXT);
  await margin.getButton("I have finished").click();
  await expect(margin.page.getByText("has recorded that you finished")).toBeVisible();
  const state = await leaveLesson(page);
  expect(state["cmi.suspend_data"].length).toBeGreaterThan(4096);
  expect([state[STATUS_KEY], Number(state["cmi.core.score.raw"])]).toEqual(["completed", 100]);
  expect(state["cmi.core.session_time"]).toMatch(/^0000:0\d:(?!00\.00)\d\d\.\d\d$/);
  const history = await page.evaluate(() => statusHistory);
  expect(history.slice(history.indexOf("completed"))).not.toContain("incomplete");

  const secondDevicePage = await browser.newPage();
  await expect((await launchLesson(secondDevicePage, course, { state })).essay).toHaveValue(LONG_TEXT);
  await secondDevicePage.close();
});

test("where the long essay does not fit, a keystroke on another device does not overwrite it", async ({
  page,
  course,
  browser,
}) => {
  const firstSession = await launchLesson(page, course, { maxSuspendLength: 4096 });
  await firstSession.fillEssay(SHORT_TEXT);
  await expect.poll(async () => (await getServerState(page))["cmi.suspend_data"]).toBeDefined();
  await firstSession.fillEssay(LONG_TEXT);
  await expect(firstSession.notices).toHaveText([/too long for the course/]);

  const secondDevicePage = await browser.newPage();
  const secondSession = await launchLesson(secondDevicePage, course, {
    state: await leaveLesson(page),
    maxSuspendLength: 4096,
  });
  await secondSession.fillEssay(`${SHORT_TEXT}x`);
  const resumedSession = await launchLesson(page, course, {
    state: await leaveLesson(secondDevicePage),
    maxSuspendLength: 4096,
  });
  await expect(resumedSession.essay).toHaveValue(LONG_TEXT);
  await expect(resumedSession.notices.first()).toContainText("different versions");
  await resumedSession.clickMoreMenuItem("Drafts over time");
  await resumedSession.page.getByRole("row").filter({ hasText: "Not checked" }).getByRole("button").click();
  await expect(resumedSession.essay).toHaveValue(`${SHORT_TEXT}x`);
  await secondDevicePage.close();
});

test("text that is written after a wipe is saved under its learner", async ({ page, course }) => {
  const margin = await launchLesson(page, course);
  await margin.fillEssay(SHORT_TEXT);
  await margin.clickMoreMenuItem("Stored on this device");
  await margin.getButton("Wipe all my text").click();
  await margin.getButton(/Wipe it for good/).click();
  await expect(margin.essay).toHaveValue("");
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
  ).not.toContain("cat");
  await margin.fillEssay("A second secret.");
  expect(decodeEssay(await leaveLesson(page))).toBe("A second secret.");
  await expect((await launchLesson(page, course, { studentId: "s2" })).essay).toHaveValue("");
});

test("with no learner, the lesson says so and stores nothing", async ({ page, course }) => {
  const margin = await launchLesson(page, course, { studentId: "" });
  await margin.fillEssay(SHORT_TEXT);
  await expect(margin.notices).toHaveText([/not connected to your course/]);
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
  ).not.toContain("cat");
});

test("completion is claimed only once the course has it, after being offline or a 503", async ({
  page,
  course,
  context,
}) => {
  for (const [studentId, setNetworkFailure] of [
    ["s1", (isFailing) => context.setOffline(isFailing)],
    ["s2", (isFailing) => setNetwork(page, isFailing ? "unavailable" : "ok")],
  ]) {
    const margin = await launchLesson(page, course, { studentId });
    await margin.fillEssay(SHORT_TEXT);
    await setNetworkFailure(true);
    await margin.getButton("I have finished").click();
    await expect(margin.page.getByText("has not recorded that you finished")).toBeVisible();
    expect((await getServerState(page))[STATUS_KEY]).toBe("incomplete");
    await setNetworkFailure(false);
    await expect(margin.page.getByText("has recorded that you finished")).toBeVisible();
    const state = await getServerState(page);
    expect([state[STATUS_KEY], Number(state["cmi.core.score.raw"]), decodeEssay(state)]).toEqual([
      "completed",
      100,
      SHORT_TEXT,
    ]);
  }
});

test("a request that failed silently is resent on unload", async ({ page, course }) => {
  const margin = await launchLesson(page, course);
  await setNetwork(page, "lost");
  await margin.fillEssay(SHORT_TEXT);
  await margin.getButton("I have finished").click();
  await expect(margin.getButton("I have finished")).toBeDisabled();
  await expect(margin.page.getByText("has recorded that you finished")).toBeVisible();
  await setNetwork(page, "ok");
  const state = await leaveLesson(page);
  expect([state[STATUS_KEY], Number(state["cmi.core.score.raw"]), decodeEssay(state)]).toEqual([
    "completed",
    100,
    SHORT_TEXT,
  ]);
});

test("a package that is uploaded again keeps the essay and the downloaded model", async ({
  page,
  course,
}) => {
  await (await launchLesson(page, course, { revision: 7 })).fillEssay(SHORT_TEXT);
  const requestedUrls = [];
  page.context().on("request", (request) => requestedUrls.push(request.url()));
  await expect((await launchLesson(page, course, { revision: 8 })).essay).toHaveValue(SHORT_TEXT);
  expect(requestedUrls.filter((url) => url.includes("content/8/packs/"))).toEqual([
    expect.stringMatching(/manifest.json$/),
  ]);
});

test("a lesson that is restored from the back-forward cache continues to save", async ({ page, course }) => {
  const margin = await launchLesson(page, course);
  await margin.essay.evaluate(() => {
    for (const type of ["pagehide", "pageshow"])
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await margin.fillEssay(SHORT_TEXT);
  expect(decodeEssay(await leaveLesson(page))).toBe(SHORT_TEXT);
});
