// Native language identification through an LLM endpoint, in the page and on the command line.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.js";
import { startLlamaServer, startMockEndpoint, withCors } from "../support/llm.js";
import { REPOSITORY_ROOT } from "../support/server.js";

const API_KEY = "key-for-tests";
const ESSAY =
  "Yesterday I have went to the centre with my brother. It depends of the weather, but we do not like stay at " +
  "home. The people is very kind there, and we bought many informations books for the school. After that we ate " +
  "ice cream and came back at home very late, so my mother was angry with us.";
const PREDICTION_PATTERN = /^The model guesses that this writing may suggest [A-Z]\w+/;

let llama;
test.beforeAll(async () => (llama = await startLlamaServer(API_KEY)));
test.afterAll(() => llama.close());

async function openDialog(margin, essay = ESSAY) {
  await margin.openPage();
  await margin.checkEssay(essay);
  return reopenDialog(margin);
}

async function reopenDialog(margin) {
  await margin.getButton("Settings").click();
  await margin.getButton("Let an AI model guess…").click();
  const dialog = margin.page.getByRole("dialog", { name: "Guess my first language" });
  return {
    dialog,
    status: dialog.getByRole("status"),
    keyInput: dialog.getByLabel("Key, if it needs one"),
    async fillEndpoint({ baseUrl }, apiKey) {
      await dialog.getByRole("textbox", { name: "Address" }).fill(baseUrl);
      await dialog.getByRole("textbox", { name: "Model" }).fill("smollm2");
      if (apiKey) await this.keyInput.fill(apiKey);
    },
  };
}

const runMargin = (commandLine, directory) =>
  promisify(execFile)(`${REPOSITORY_ROOT}/target/release/margin`, commandLine.split(" "), {
    cwd: directory,
    env: { ...process.env, MARGIN_API_KEY: API_KEY, XDG_CACHE_HOME: directory },
  });

const dumpWebStorage = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test("a real llama.cpp server is tested, and then guesses from the class's own list", async ({
  margin,
  page,
}) => {
  const form = await openDialog(margin);
  await form.fillEndpoint(llama, "wrong");
  await margin.getButton(`Test the connection to ${llama.host}`).click();
  await expect(form.status).toContainText("did not accept the key");
  await form.keyInput.fill(API_KEY);
  await margin.getButton(`Test the connection to ${llama.host}`).click();
  await expect(form.status).toHaveText("The connection works.");

  await form.dialog.getByText("Languages and prompts").click();
  await form.dialog.getByRole("textbox", { name: /^Languages to choose/ }).fill("Polish, ko");
  await margin.getButton(`Send my essay to ${llama.host}`).click();
  await expect(form.status).toHaveText(/may suggest (Polish|Korean)/, { timeout: 90_000 });
  await expect(form.dialog).toContainText("not a fact about you");
  expect(await dumpWebStorage(page)).not.toContain(API_KEY);

  await margin.getButton(/^Show me tips for speakers of/).click();
  await margin.checkEssay("I want to be doctor.");
  await margin.getButton("Next note").click();
  await expect(margin.note).toContainText(/(Polish|Korean) has no article.*times as often/);
});

test("the command line guesses, searches prompts that the page loads, and resumes an evaluation", async ({
  margin,
}, { outputDir }) => {
  test.slow();
  const essays = ["es", "es", "ja", "ja"].map((l1, index) =>
    JSON.stringify({ l1, text: `Part ${index}. ${ESSAY}` }),
  );
  const writeOutputFile = (name, content) => writeFileSync(test.info().outputPath(name), content);
  writeOutputFile("essays.jsonl", essays.join("\n"));
  writeOutputFile("essay.txt", ESSAY);
  writeOutputFile("short.txt", "Hello.");
  const endpoint = `--endpoint ${llama.baseUrl} --model smollm2`;

  const searchResult = await runMargin(`prompts essays.jsonl --output set.json ${endpoint}`, outputDir);
  expect(searchResult.stdout).toMatch(/^learned\t[01]\t1$/m);
  const guessResult = await runMargin(
    `guess ${endpoint} --prompts set.json --format json essay.txt short.txt`,
    outputDir,
  );
  const [longReport, shortReport] = guessResult.stdout.trim().split("\n").map(JSON.parse);
  expect(["es", "ja"]).toContain(longReport.guesses[0].language);
  for (const { start, end, text } of longReport.evidence) expect(ESSAY.slice(start, end)).toBe(text);
  expect(shortReport).toMatchObject({ guesses: [], notice: expect.stringContaining("too short") });

  // Forwards every request to llama.cpp except the third, which fails.
  const flakyProxy = await startMockEndpoint(async (response, { body, headers: { authorization } }) => {
    if (flakyProxy.requests.length === 3) return response.writeHead(402).end();
    const upstreamResponse = await fetch(`${llama.baseUrl}/chat/completions`, {
      method: "POST",
      body,
      headers: { authorization },
    });
    response.end(await upstreamResponse.text());
  });
  const runEvaluation = () =>
    runMargin(`eval l1 essays.jsonl --endpoint ${flakyProxy.baseUrl} --model smollm2`, outputDir);
  await expect(runEvaluation()).rejects.toThrow(/will go on from here.*quota/);
  expect((await runEvaluation()).stdout).toMatch(
    /^Closed set.*\nall\t4\t\d\t0\t[^]*True \\ guessed\tes\tja[^]*Open set/,
  );
  const closedSetRequests = flakyProxy.requests.filter(({ body }) => body.includes("Choose one of"));
  expect(closedSetRequests.map(({ body }) => body.match(/Part (\d)/)[1])).toEqual(["0", "1", "2", "2", "3"]);
  flakyProxy.close();

  const form = await openDialog(margin);
  await form.fillEndpoint(llama, API_KEY);
  await form.dialog.getByText("Languages and prompts").click();
  const fileInput = form.dialog.getByLabel("A prompt set from your teacher");
  await fileInput.setInputFiles(`${outputDir}/essay.txt`);
  await expect(form.status).toContainText("this is not a prompt set");
  await fileInput.setInputFiles(`${outputDir}/set.json`);
  await expect(form.dialog.getByRole("textbox", { name: /^Languages to choose/ })).toHaveValue(
    "Spanish, Japanese",
  );
  await margin.getButton(/^Send my essay/).click();
  await expect(form.status).toHaveText(PREDICTION_PATTERN, { timeout: 90_000 });
});

test("nothing is sent before the button, a test sends no essay, and a key stays with its host", async ({
  margin,
  page,
}) => {
  const respondWithQuotaError = withCors((response) => response.writeHead(402).end());
  const firstEndpoint = await startMockEndpoint(respondWithQuotaError);
  const secondEndpoint = await startMockEndpoint(respondWithQuotaError);
  let form = await openDialog(margin);
  await form.fillEndpoint(firstEndpoint, API_KEY);
  await form.dialog.getByRole("checkbox", { name: "Keep the key" }).check();
  await page.reload();
  form = await reopenDialog(margin);
  await expect(form.keyInput).toHaveValue(API_KEY);
  expect(firstEndpoint.requests).toEqual([]);

  await margin.getButton(/^Test the connection/).click();
  await expect(form.status).toContainText("quota");
  expect(firstEndpoint.requests.at(-1).headers.authorization).toBe(`Bearer ${API_KEY}`);
  expect(JSON.stringify(firstEndpoint.requests)).not.toContain("brother");

  await form.fillEndpoint(secondEndpoint);
  await expect(form.keyInput).toHaveValue("");
  await margin.getButton(`Send my essay to ${secondEndpoint.host}`).click();
  await expect(form.status).toContainText("quota");
  expect(JSON.stringify(secondEndpoint.requests)).not.toContain(API_KEY);
  await form.dialog.getByRole("checkbox", { name: "Keep the key" }).uncheck();
  expect(await dumpWebStorage(page)).not.toContain(API_KEY);
  [firstEndpoint, secondEndpoint].forEach(({ close }) => close());
});

test("CORS, a server that is down and a redirect are distinguished, and a request can be cancelled", async ({
  margin,
}, { outputDir }) => {
  const [noCorsEndpoint, stoppedEndpoint, redirectTarget] = await Promise.all(
    [0, 1, 2].map(() => startMockEndpoint((response) => response.end())),
  );
  const redirectingEndpoint = await startMockEndpoint(
    withCors((response) => response.writeHead(307, { Location: redirectTarget.baseUrl }).end()),
  );
  const unresponsiveEndpoint = await startMockEndpoint(withCors(() => {}));
  stoppedEndpoint.close();
  const form = await openDialog(margin);
  for (const [endpoint, expectedStatus] of [
    [noCorsEndpoint, "(CORS)"],
    [stoppedEndpoint, "could not be reached"],
    [redirectingEndpoint, "points to another address"],
    [unresponsiveEndpoint, "Waiting"],
  ]) {
    await form.fillEndpoint(endpoint, API_KEY);
    await margin.getButton(/^Send my essay/).click();
    await expect(form.status).toContainText(expectedStatus);
  }
  await expect.poll(() => unresponsiveEndpoint.requests.at(-1)?.method).toBe("POST");
  await margin.getButton("Cancel").click();
  await expect.poll(() => unresponsiveEndpoint.requests.at(-1).isAborted).toBe(true);

  writeFileSync(test.info().outputPath("essay.txt"), ESSAY);
  const redirectedRun = runMargin(
    `guess --endpoint ${redirectingEndpoint.baseUrl} --model m essay.txt`,
    outputDir,
  );
  await expect(redirectedRun).rejects.toThrow("points to another address");
  expect(redirectTarget.requests).toEqual([]);
  [noCorsEndpoint, redirectTarget, redirectingEndpoint, unresponsiveEndpoint].forEach(({ close }) => close());
});

test("a response's markup is escaped and its fabricated quotes are dropped, on a phone too", async ({
  margin,
  page,
}) => {
  const clues = [
    { quote: "depends of", reason: "<img src=x> A preposition." },
    { quote: "my hovercraft", reason: "Invented." },
  ];
  const content = JSON.stringify({ language: "French", clues });
  const markupEndpoint = await startMockEndpoint(
    withCors((response) => response.end(JSON.stringify({ choices: [{ message: { content } }] }))),
  );
  await page.setViewportSize({ width: 360, height: 740 });
  const form = await openDialog(margin);
  await form.fillEndpoint(markupEndpoint);
  await margin.getButton(/^Send my essay/).click();
  await expect(form.dialog.getByRole("listitem")).toHaveText(["depends of <img src=x> A preposition."]);
  await expect(form.dialog.locator("mark")).toHaveText(["depends of"]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await form.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  markupEndpoint.close();
});

test("a short essay cannot be sent, and a stated language gives tips with no endpoint", async ({
  margin,
  page,
}) => {
  const form = await openDialog(margin, "Yesterday he go to school.");
  await form.fillEndpoint(llama);
  await expect(form.dialog).toContainText("too short to judge");
  await expect(margin.getButton(/^Send my essay/)).toBeDisabled();
  await page.keyboard.press("Escape");

  await margin.getButton("Settings").click();
  await page.getByRole("combobox", { name: "My first language" }).selectOption("Chinese");
  await page.reload();
  await margin.waitForCheck();
  await margin.clickUnderline("go");
  await expect(margin.note).toContainText("Chinese verbs do not change for time");
});

test("pressing Send twice sends the essay once", async ({ margin }) => {
  const unresponsiveEndpoint = await startMockEndpoint(withCors(() => {}));
  const form = await openDialog(margin);
  await form.fillEndpoint(unresponsiveEndpoint);
  const listPosts = () => unresponsiveEndpoint.requests.filter(({ method }) => method === "POST");
  await margin.getButton(/^Send my essay/).click();
  await expect.poll(() => listPosts().length).toBe(1);
  await expect(margin.getButton(/^Send my essay/)).toBeDisabled();
  await margin.getButton(/^Send my essay/).dispatchEvent("click");
  await margin.getButton("Cancel").click();
  await expect.poll(() => listPosts().map(({ isAborted }) => isAborted)).toEqual([true]);
  unresponsiveEndpoint.close();
});
