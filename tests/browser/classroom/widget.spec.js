// The `<margin-editor>` custom element on a second origin.

import { LETTER } from "../../support/essays.js";
import { expect, test } from "../../support/fixtures.js";

const acceptCorrection = async (scope, word, replacement) => {
  await scope.locator(".note .heading", { hasText: word }).first().click();
  await scope.getByRole("button", { name: `Accept: ${replacement}`, exact: true }).click();
};

test("on another origin, under a strict policy and hostile styles, it works in a form", async ({
  page,
  site,
  course,
}) => {
  course.headers["Content-Security-Policy"] =
    `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}; worker-src blob:; style-src 'self'; form-action 'self'`;
  course.files.set(
    "site.css",
    "html { font-size: 10px } * { color: red !important; letter-spacing: 4px } button, mark { display: none }",
  );
  await page.goto(
    course.addPage(`<link rel="stylesheet" href="site.css"><script src="${site.url}margin.js"></script>
    <form method="post"><p>Week 1</p><label for="a">Answer</label>
    <margin-editor id="a" name="essay" required min-words="3"></margin-editor><input type="submit"></form>`),
  );
  await page.evaluate(() =>
    addEventListener("margin-checked", ({ detail }) => (window.lastCheckDetail = detail)),
  );
  const widget = page.locator("margin-editor");
  const essay = page.getByRole("textbox", { name: "Answer" });
  expect(await page.evaluate(() => document.forms[0].checkValidity())).toBe(false);

  await essay.fill("🍣 My freind is kind.");
  await expect(widget.locator(".mirror mark")).toHaveText(["freind"]);
  await expect
    .poll(() => page.evaluate(() => window.lastCheckDetail?.findings[0]))
    .toMatchObject({ start: 6, end: 12, kind: "spelling" });
  await expect(widget.locator(".headline")).toHaveCSS("font-size", "16px");
  await expect(widget.locator(".headline")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("form > p")).toHaveCSS("margin-top", "10px");

  await acceptCorrection(widget, "freind", "friend");
  await page.locator("[type=submit]").click();
  await expect.poll(() => course.posts).toEqual([{ essay: "🍣 My friend is kind." }]);
  expect(JSON.stringify(site.requests)).not.toContain("kind.");
});

test("each check emits one event with the level and the observations, and the key points once they are analysed", async ({
  page,
  site,
  course,
}) => {
  await page.goto(
    course.addPage(`<script>details = []; addEventListener("margin-checked", ({ detail }) => details.push(detail))</script>
    <script src="${site.url}margin.js"></script>
    <margin-editor genre="formal-letter" points="Ask for your money back">🍣 ${LETTER}</margin-editor>`),
  );
  const getDetails = () => page.evaluate(() => details);
  await page.getByRole("button", { name: /^Level [ABC]/ }).click();
  const [detail, ...laterDetails] = await getDetails();
  expect(laterDetails).toEqual([]);
  expect(detail).toMatchObject({ word_count: detail.words, points: null, level: { score: expect.any(Number) } });
  const observation = detail.observations.find(({ start, end }) => detail.value.slice(start, end) === "wanna");
  expect(observation).toMatchObject({ rule: "too-informal", message: expect.stringContaining("wanna") });
  await page.locator(".observation .statement", { hasText: "wanna" }).click();
  await expect(page.locator(".mirror .subject")).toHaveText(["wanna"]);

  await page.getByRole("button", { name: /^Task/ }).click();
  await expect
    .poll(async () => (await getDetails()).at(-1))
    .toMatchObject({ level: detail.level, points: [{ text: "Ask for your money back", status: "covered" }] });
});

test("several widgets share one engine and one download, and each keeps its own notes", async ({
  page,
  site,
  course,
}) => {
  await page.goto(
    course.addPage(`<script src="${site.url}margin.js"></script>
    <margin-editor>They is here.</margin-editor><margin-editor feedback="hints" locale="zh">We ate a egg.</margin-editor>`),
  );
  const widgets = page.locator("margin-editor");
  await expect(widgets.locator(".mirror mark")).toHaveText(["is", "a"]);
  await widgets.last().locator(".note .heading").click();
  await expect(widgets.last().getByRole("button", { name: "试一试" })).toBeVisible();
  await expect(widgets.last().getByRole("button", { name: /查看答案|接受/ })).toHaveCount(0);

  await page.evaluate(() => {
    document.querySelector("margin-editor").remove();
    document.body.append(Object.assign(document.createElement("margin-editor"), { value: "He go home." }));
  });
  await expect(widgets.locator(".mirror mark")).toHaveText(["a", "go"]);
  expect(["_bg.wasm", "lower.onnx", "/worker.js"].map(site.countRequests)).toEqual([2, 1, 1]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("attached to a textarea, its underline follows scrolling and scripts", async ({
  page,
  site,
  course,
}) => {
  await page.goto(
    course.addPage(`<div style="transform: translate(30px, 20px)"><textarea style="font: 15px/1.6 serif; width: 333.5px; padding: 9px" rows="5"></textarea></div>
    <script src="${site.url}margin.js" data-for="textarea"></script>`),
  );
  const field = page.locator("div > textarea").first();
  const essay =
    "The train was late, so we walked to the museum and spent the afternoon there.\n".repeat(9) +
    "He swim well.";
  await field.evaluate((field, essay) => (field.value = essay), essay);
  const underline = page.locator(".mirror mark");
  await expect(underline).toHaveText(["swim"]);
  await field.evaluate((field) => (field.scrollTop = field.scrollHeight));
  await expect(async () => {
    const { x, y, width, height } = await underline.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(page.locator(".note.open")).toContainText("swim", { timeout: 500 });
  }).toPass();
  await page.getByRole("button", { name: "Accept: swims" }).click();
  await expect(field).toHaveValue(essay.replace("swim", "swims"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field).toHaveValue(essay);
});

test("in a rich-text frame a correction keeps the formatting, and no markup is added", async ({
  page,
  site,
  course,
}) => {
  course.addPage(
    `<body contenteditable><p>My <b>freind</b> is kind.</p><p>We study. She have <i>a</i> apple.</p></body>`,
    "editor.html",
  );
  await page.goto(
    course.addPage(
      `<script src="${site.url}margin.js"></script><iframe id="rich" src="editor.html"></iframe><margin-editor for="rich"></margin-editor>`,
    ),
  );
  const body = page.frameLocator("#rich").locator("body");
  const getHighlightedTexts = () =>
    body.evaluate(() => [...(CSS.highlights.get("margin-spelling") ?? [])].map(String));
  await expect.poll(getHighlightedTexts).toEqual(["freind"]);
  await acceptCorrection(page, "freind", "friend");
  expect(await body.innerHTML()).toBe(
    "<p>My <b>friend</b> is kind.</p><p>We study. She have <i>a</i> apple.</p>",
  );
  await page.getByRole("button", { name: "Accept all" }).click();
  expect(await body.innerHTML()).toBe(
    "<p>My <b>friend</b> is kind.</p><p>We study. She has <i>an</i> apple.</p>",
  );
});

test("if Margin's site is down, the learner can still write and submit", async ({ page, site, course }) => {
  site.overrideResponse("page.js", (response) => response.writeHead(503).end(), Infinity);
  await page.goto(
    course.addPage(
      `<script src="${site.url}margin.js"></script><form method="post"><margin-editor name="essay"></margin-editor><input type="submit"></form>`,
    ),
  );
  await page.locator("margin-editor textarea").fill("Still here.");
  await page.locator("[type=submit]").click();
  await expect.poll(() => course.posts).toEqual([{ essay: "Still here." }]);
});
