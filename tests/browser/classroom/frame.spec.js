// The editor embedded in an iframe: sandboxing, messages to the parent, and resizing.

import { expect, test } from "../../support/fixtures.js";
import { MarginPage } from "../../support/margin-page.js";

const MESSAGE_RECORDER_SCRIPT = `<script>window.receivedMessages = []; addEventListener("message", ({ data }) => receivedMessages.push(data));</script>`;
const getReceivedMessages = (page, subject) =>
  page.evaluate((subject) => receivedMessages.filter((data) => data.subject === subject), subject);

test("a sandboxed frame checks without storage, shows a notice, and requests its height", async ({
  page,
  site,
  course,
}) => {
  await page.goto(
    course.addPage(
      `${MESSAGE_RECORDER_SCRIPT}<iframe sandbox="allow-scripts" width="1000" height="600" src="${site.url}embed.html#feedback=hints"></iframe>`,
    ),
  );
  const margin = new MarginPage(page.frameLocator("iframe"));
  await margin.fillEssay("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
  await expect(margin.notices).toHaveText([/Nothing will be saved/]);
  // Firefox's driver delivers no clicks or keys to a sandboxed frame.
  await margin.getButton("Next note").dispatchEvent("click");
  await margin.page.getByLabel("Your correction").fill("are");
  await margin.page.getByLabel("Your correction").dispatchEvent("keydown", { key: "Enter" });
  await expect(margin.essay).toHaveValue("They are here.");

  const getRequestedHeight = async () => (await getReceivedMessages(page, "lti.frameResize")).at(-1).height;
  const initialHeight = await getRequestedHeight();
  await margin.fillEssay("It rained.\n".repeat(60));
  await expect.poll(getRequestedHeight).toBeGreaterThan(initialHeight + 1000);
  expect(JSON.stringify(await page.evaluate(() => receivedMessages))).not.toContain("rained");
});

test("a frame exchanges messages only with the origin that it names, and then opens nothing that is stored", async ({
  page,
  site,
  course,
}) => {
  const openFrame = async (fragment, name) => {
    await page.goto(
      course.addPage(
        `${MESSAGE_RECORDER_SCRIPT}<iframe width="1000" height="600" src="${site.url}embed.html#${fragment}"></iframe>`,
        name,
      ),
    );
    const margin = new MarginPage(page.frameLocator("iframe"));
    await margin.waitForCheck();
    await page.evaluate(() => frames[0].postMessage({ subject: "margin.set", value: "He go home." }, "*"));
    return margin;
  };
  await (await openFrame("", "a.html")).fillEssay("My private diary.");

  const mismatchedOriginFrame = await openFrame("origin=https://course.example", "b.html");
  await expect(mismatchedOriginFrame.essay).toHaveValue("");
  await mismatchedOriginFrame.fillEssay("They is here.");
  expect(await getReceivedMessages(page, "margin.input")).toEqual([]);

  const matchingOriginFrame = await openFrame(`origin=${course.origin}`, "c.html");
  await expect(matchingOriginFrame.page.getByText(`shared with ${course.origin}`)).toBeVisible();
  await expect(matchingOriginFrame.underlines).toHaveText(["go"]);
  await expect
    .poll(async () => (await getReceivedMessages(page, "margin.checked")).at(-1)?.findings[0]?.text)
    .toBe("go");
  expect((await getReceivedMessages(page, "margin.checked")).at(-1)).toMatchObject({
    word_count: 3,
    level: null,
    points: [],
    observations: [],
  });
  expect(JSON.stringify(await page.evaluate(() => receivedMessages))).not.toContain("diary");
});

test("a sub-path host with the wrong type for .wasm and a strict policy serves the page", async ({
  margin,
  site,
}) => {
  site.headers["Content-Security-Policy"] =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'";
  site.overrideResponse(
    ".wasm.z",
    (response, wasm) => response.writeHead(200, { "Content-Type": "text/plain" }).end(wasm),
    Infinity,
  );
  await margin.openPage();
  await margin.fillEssay("They is here.");
  await expect(margin.underlines).toHaveText(["is"]);
});

test("the essay is still there after the teacher changes a setting, and listed after a new task", async ({
  page,
  site,
  course,
}) => {
  const openFrame = async (fragment, name) => {
    const url = course.addPage(
      `<iframe width="1000" height="600" src="${site.url}embed.html#${fragment}"></iframe>`,
      name,
    );
    // On the frame's own host, since the test browser blocks third-party storage.
    await page.goto(url.replace("localhost", "127.0.0.1"));
    const margin = new MarginPage(page.frameLocator("iframe"));
    await margin.waitForCheck();
    return margin;
  };
  await (await openFrame("task=Pets&max-words=100", "a.html")).fillEssay("My cat is small.");
  const changedSettingsFrame = await openFrame("task=Pets&max-words=200&points=Its+size", "b.html");
  await expect(changedSettingsFrame.essay).toHaveValue("My cat is small.");
  await expect(changedSettingsFrame.page.locator(".assigned")).toHaveText(/Its size.*up to 200 words/);

  const newTaskFrame = await openFrame("task=Animals&points=Its+food", "c.html");
  await expect(newTaskFrame.essay).toHaveValue("");
  await expect(newTaskFrame.page.locator(".assigned")).toContainText("Its food");
  await newTaskFrame.getButton("My essays").dispatchEvent("click");
  await expect(newTaskFrame.page.locator(".entry span")).toHaveText(["My cat is small."]);
});

for (const width of [1100, 360]) {
  test(`in a frame ${width} px wide and as tall as its content, a note opens in view`, async ({
    page,
    site,
    course,
    browserName,
  }) => {
    test.skip(
      browserName !== "chromium",
      "Firefox's driver gives no page coordinates inside another origin's frame",
    );
    await page.goto(
      course.addPage(
        `<script src="${site.url}margin.js"></script><iframe width="${width}" src="${site.url}embed.html"></iframe>`,
      ),
    );
    const margin = new MarginPage(page.frameLocator("iframe"));
    await margin.fillEssay(`${"It rained.\n".repeat(60)}They is here.${"\nIt rained.".repeat(60)}`);
    await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeGreaterThan(3000);
    await margin.underlines.evaluate((mark) => mark.scrollIntoView({ block: "center" }));
    await margin.underlines.click({ force: true });
    await expect(margin.getButton("Accept: are")).toBeInViewport();
    await expect(margin.underlines).toBeInViewport();
  });
}
