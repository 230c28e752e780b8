/** The page object of the learner's editor. `page` is a Playwright `Page` or `FrameLocator`. */
export class MarginPage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.essay = page.getByRole("textbox", { name: "Your essay" });
    this.underlines = page.locator(".mirror mark");
    this.note = page.locator(".note.open");
    this.headline = page.locator(".headline");
    this.correctorSwitch = page.getByRole("checkbox", { name: "Better corrections" });
    this.levelTab = page.getByRole("button", { name: /^Level/ });
    this.notices = page.locator(".notice");
    this.verdicts = page.getByRole("region", { name: "Key points found" }).locator("strong");
  }

  getButton(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async openPage() {
    await this.page.goto(this.url);
    await this.waitForCheck();
  }

  async waitForCheck() {
    await this.page.locator("[data-stage=checked]").waitFor({ state: "attached", timeout: 300_000 });
  }

  async waitForCorrector() {
    await this.page.locator(".download", { hasText: /^on$/ }).waitFor({ timeout: 100_000 });
    await this.waitForCheck();
  }

  async enableCorrector() {
    await this.correctorSwitch.check();
    await this.waitForCorrector();
  }

  /** Returns a worker's memory size. WebAssembly memory never shrinks, so this is its peak. */
  getEngineMegabytes(workerIndex = 0) {
    return this.page
      .workers()
      [workerIndex].evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength / 1e6);
  }

  /** Replaces the essay and waits for its check. It avoids the clipboard, which Firefox and sandboxed frames deny. */
  async fillEssay(text) {
    await this.essay.fill(text);
    await this.waitForCheck();
  }

  async clickMoreMenuItem(name) {
    await this.getButton("More").click();
    await this.getButton(name).click();
  }

  /** Selects the first occurrence of `text` in the essay. */
  async selectText(text) {
    await this.essay.evaluate((essay, text) => {
      essay.focus();
      essay.setSelectionRange(essay.value.indexOf(text), essay.value.indexOf(text) + text.length);
    }, text);
    await this.page.locator(".ask button:enabled").waitFor({ state: "attached" });
  }

  async copyToClipboard(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** Replaces the essay through the clipboard, without waiting for the check. */
  async pasteEssay(text) {
    await this.copyToClipboard(text);
    await this.essay.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Pastes `text` as the essay, and waits for its check. */
  async checkEssay(text) {
    await this.pasteEssay(text);
    await this.waitForCheck();
  }

  /** Clicks the coordinates of the underlined `text`. The textarea above the underline receives the click. */
  async clickUnderline(text) {
    const underline = this.underlines.filter({ hasText: new RegExp(`^\\s*${text}\\s*$`) }).first();
    await underline.evaluate((mark) => mark.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await underline.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** Accepts the first suggestion for the underlined `text`. */
  async acceptCorrection(text) {
    await this.clickUnderline(text);
    await this.note
      .getByRole("button", { name: /^Accept/ })
      .first()
      .click();
    await this.waitForCheck();
  }

  async submitAnswer(answer) {
    await this.page.getByLabel("Your correction").fill(answer);
    await this.page.getByLabel("Your correction").press("Enter");
  }

  /** Opens the practice panel, and starts a session. */
  async startPractice() {
    await this.clickMoreMenuItem("Practise my errors");
    await this.getButton("Start").click();
  }

  /** Opens the lesson of the first note. It uses only controls that the widget and frames have too. */
  async openFirstLesson() {
    await this.getButton("Next note").click();
    await this.getButton("Learn this").click();
  }

  async waitForAnalysis() {
    await this.page.locator("[data-busy=false]").waitFor({ state: "attached", timeout: 300_000 });
  }

  async setTask(prompt, keyPoints) {
    await this.getButton("Task").click();
    await this.page.getByRole("textbox", { name: "Task" }).fill(prompt);
    await this.page.getByRole("textbox", { name: "Key points" }).fill(keyPoints);
    await this.waitForAnalysis();
  }

  async compareSentences(firstSentence, secondSentence) {
    await this.getButton("Task").click();
    await this.getButton("Compare two sentences").click();
    await this.page.getByRole("textbox", { name: "First sentence" }).fill(firstSentence);
    await this.page.getByRole("textbox", { name: "Second sentence" }).fill(secondSentence);
    await this.waitForAnalysis();
  }

  async selectSetting(setting) {
    await this.getButton("Settings").click();
    await this.page.getByRole("radio", { name: setting }).check();
    await this.getButton("Close").click();
    await this.waitForCheck();
  }
}
