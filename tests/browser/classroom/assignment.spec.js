// Distributing an assignment as a link, a QR code, an embed code or a SCORM package.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import jsQR from "jsqr";
import { captureDownload } from "../../support/files.js";
import { expect, test } from "../../support/fixtures.js";
import { MarginPage } from "../../support/margin-page.js";
import { REPOSITORY_ROOT } from "../../support/server.js";

const TASK = 'Describe <b>"your"</b> pet & its 家.';

async function fillAssignmentForm(page, site) {
  await page.goto(`${site.url}teacher.html`);
  await page.getByRole("textbox", { name: "Task", exact: true }).fill(TASK);
  await page.getByRole("combobox", { name: "The essay’s language" }).selectOption("en");
  await page.getByLabel("Least words").fill("5");
  await page.getByLabel("Most words").fill("50");
}

test("a link and its QR code set the task, give only hints and keep the learner's other essay", async ({
  margin,
  page,
  site,
}) => {
  await margin.openPage();
  await margin.fillEssay("My own diary.");
  await fillAssignmentForm(page, site);
  await page.getByLabel("Hints only").check();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const { pixels, sideLength } = await page.getByRole("img", { name: "QR code" }).evaluate((svg) => {
    const sideLength = 4 * svg.viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(sideLength, sideLength).getContext("2d");
    canvas.fillStyle = "#fff";
    canvas.fillRect(0, 0, sideLength, sideLength);
    canvas.setTransform(4, 0, 0, 4, 16, 16);
    canvas.fillStyle = "#000";
    canvas.fill(new Path2D(svg.firstElementChild.getAttribute("d")));
    return { sideLength, pixels: canvas.getImageData(0, 0, sideLength, sideLength).data.join() };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.split(",")), sideLength, sideLength).data).toBe(link);

  await page.goto(`${link}&endpoint=${site.origin}/collect`);
  await expect(page.getByRole("region", { name: "Your task" })).toContainText(
    `${TASK}Write 5 to 50 words. You have 0.`,
  );
  await margin.fillEssay("My cat have a small house.");
  await margin.getButton("Next note").click();
  await expect(margin.note).toContainText("Find the subject");
  await expect(margin.getButton(/Show the answer|Accept|Fix this|How this was found|Learn this/)).toHaveCount(0);
  await margin.getButton("Settings").click();
  await expect(margin.getButton(/Let an AI model guess/)).toHaveCount(0);
  await margin.getButton("Close").click();

  await margin.getButton("My essays").click();
  await margin.getButton(/^My own diary/).click();
  await expect(page.getByRole("region", { name: "Your task" })).toHaveCount(0);
  await page.goto(link);
  await expect(margin.essay).toHaveValue("My cat have a small house.");
  expect(JSON.stringify(site.requests)).not.toMatch(/collect|pet|small/);
});

test("both embed codes work as they are pasted", async ({ page, site, course }) => {
  await fillAssignmentForm(page, site);
  const embedCodes = [
    await page.getByRole("textbox", { name: /^Embed code/ }).inputValue(),
    await page.getByRole("textbox", { name: /^Form field/ }).inputValue(),
  ];
  await page.goto(course.addPage(embedCodes.join("")));
  for (const scope of [page.frameLocator("iframe"), page.locator("margin-editor")]) {
    await expect(scope.locator(".assigned")).toContainText(TASK);
  }
  await expect.poll(() => page.locator("iframe").evaluate((frame) => frame.style.height)).toMatch(/px/);
});

test("the SCORM zip runs under scorm-again with no other site, and resumes elsewhere", async ({
  page,
  site,
  course,
}) => {
  await fillAssignmentForm(page, site);
  const { name, content } = await captureDownload(page, () =>
    page.getByRole("button", { name: "Download the SCORM zip" }).click(),
  );
  expect(name).toBe("Describe b your b pet its 家.zip");
  const files = unzipSync(content);
  const manifestEntries = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "application/xml");
    return [
      manifest.querySelector("title").textContent,
      ...[...manifest.querySelectorAll("file")].map((file) => file.getAttribute("href")),
    ];
  }, Buffer.from(files["imsmanifest.xml"]).toString());
  expect(manifestEntries).toEqual([TASK, ...Object.keys(files).slice(0, -1)]);
  site.close();

  for (const [path, bytes] of Object.entries(files)) course.files.set(`content/7/${path}`, bytes);
  course.files.set("scorm12.js", readFileSync(`${REPOSITORY_ROOT}/node_modules/scorm-again/dist/scorm12.js`));
  const launchLesson = async (cmi, name) => {
    await page.goto(
      course.addPage(
        `<script src="scorm12.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi })});
      window.errors = [];
      for (const call of ["LMSSetValue", "LMSCommit", "LMSFinish"]) API.on(call, () => errors.push(API.lastErrorCode));
    </script><iframe width="1100" height="700" src="content/7/index.html"></iframe>`,
        name,
      ),
    );
    const margin = new MarginPage(page.frameLocator("iframe"));
    await margin.waitForCheck();
    return margin;
  };
  const getCmiState = () => page.evaluate(() => API.renderCMIToJSONObject().cmi);

  const firstSession = await launchLesson({ core: { student_id: "s1" } }, "one.html");
  expect((await getCmiState()).core.lesson_status).toBe("incomplete");
  await expect(firstSession.getButton("I have finished")).toBeDisabled();
  await firstSession.fillEssay("My cat have a small house.");
  await expect(firstSession.underlines).toHaveText(["have"]);
  await firstSession.getButton("I have finished").click();
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await expect.poll(() => page.evaluate(() => API.isTerminated())).toBe(true);
  const { core, suspend_data } = await getCmiState();
  expect([core.lesson_status, core.exit]).toEqual(["completed", "suspend"]);
  expect(new Set(await page.evaluate(() => errors))).toEqual(new Set(["0"]));

  await expect((await launchLesson({ core: { student_id: "s2" } }, "two.html")).essay).toHaveValue("");
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  const resumedSession = await launchLesson(
    { core: { student_id: "s1", lesson_status: "completed" }, suspend_data },
    "three.html",
  );
  await expect(resumedSession.essay).toHaveValue("My cat have a small house.");
  expect((await getCmiState()).core.lesson_status).toBe("completed");
});
