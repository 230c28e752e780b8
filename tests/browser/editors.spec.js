// The widget attached to third-party rich-text editors.

import { expect, test } from "../support/fixtures.js";

const HTML = "<p>My <strong>freind</strong> is kind.</p><p>She have <em>a</em> apple. I am agree.</p>";

/** Each editor is configured as in its quick-start guide, with `for` naming the element that it replaces. */
const EDITORS = {
  TinyMCE: {
    markup: (modulesUrl) => `<script src="${modulesUrl}/tinymce/tinymce.min.js"></script>
      <textarea id="field">${HTML}</textarea><margin-editor for="field"></margin-editor>
      <script>setTimeout(() => tinymce.init({ selector: "#field", license_key: "gpl", promotion: false }), 1500)</script>`,
    locateBody: (page) => page.frameLocator("iframe").locator("body"),
    getHtml: () => tinymce.get("field").getContent().replaceAll("\n", ""),
  },
  Quill: {
    markup: (modulesUrl) => `<link rel="stylesheet" href="${modulesUrl}/quill/dist/quill.snow.css">
      <script src="${modulesUrl}/quill/dist/quill.js"></script>
      <div id="field">${HTML}</div><margin-editor for="field"></margin-editor>
      <script>window.editor = new Quill("#field", { theme: "snow" })</script>`,
    locateBody: (page) => page.locator(".ql-editor"),
    getHtml: () => editor.getSemanticHTML().replaceAll("&nbsp;", " "),
  },
  "CKEditor 5": {
    markup: (modulesUrl) => `<link rel="stylesheet" href="${modulesUrl}/ckeditor5/dist/browser/ckeditor5.css">
      <script src="${modulesUrl}/ckeditor5/dist/browser/ckeditor5.umd.js"></script>
      <div id="field">${HTML}</div><margin-editor for="field"></margin-editor>
      <script>
        const { ClassicEditor, Essentials, Paragraph, Bold, Italic } = CKEDITOR;
        const plugins = [Essentials, Paragraph, Bold, Italic];
        ClassicEditor.create({ attachTo: field, licenseKey: "GPL", plugins }).then((editor) => (window.editor = editor));
      </script>`,
    locateBody: (page) => page.locator(".ck-editor__editable"),
    getHtml: () => editor.getData().replaceAll("i>", "em>"),
  },
};

for (const [name, { markup, locateBody, getHtml }] of Object.entries(EDITORS)) {
  test(`in ${name}, corrections reach the editor's model, and each undo reverts one action`, async ({
    page,
    site,
    course,
  }) => {
    await page.goto(
      course.addPage(
        `<script src="${site.url}margin.js"></script>${markup(`${site.origin}/checkout/node_modules`)}`,
      ),
    );
    const widget = page.locator("margin-editor");
    const expectHtml = (html) => expect.poll(() => page.evaluate(getHtml)).toBe(html);
    await locateBody(page).click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type(" Thank you.");
    const originalHtml = HTML.replace("agree.", "agree. Thank you.");
    await expectHtml(originalHtml);
    await expect(widget.locator("[data-stage=checked]")).toHaveText("4 notes");

    await widget.locator(".note .heading", { hasText: "freind" }).click();
    await widget.getByRole("button", { name: "Accept: friend" }).click();
    const htmlAfterOneCorrection = originalHtml.replace("freind", "friend");
    await expectHtml(htmlAfterOneCorrection);
    await expect(widget.locator("[data-stage=checked]")).toHaveText("3 notes");
    await widget.getByRole("button", { name: "Accept all" }).click();
    await expectHtml(
      "<p>My <strong>friend</strong> is kind.</p><p>She has <em>an</em> apple. I agree. Thank you.</p>",
    );

    await widget.getByRole("button", { name: "Undo" }).click();
    await expectHtml(htmlAfterOneCorrection);
    await locateBody(page).press("ControlOrMeta+z");
    await expectHtml(originalHtml);

    await widget.evaluate((widget) => (widget.value = "They is here. We like <b>."));
    await expectHtml("<p>They is here. We like &lt;b&gt;.</p>");
    await expect(widget.locator(".note .heading", { hasText: /^is/ })).toBeVisible();
  });
}

test("a correction that the field rejects is reported", async ({ page, site, course }) => {
  await page.goto(
    course.addPage(`<script src="${site.url}margin.js"></script>
      <textarea id="field" readonly></textarea><margin-editor for="field"></margin-editor>`),
  );
  await page.locator("margin-editor").evaluate((widget) => (widget.value = "They is here."));
  await expect(page.locator("#field")).toHaveValue("They is here.");
  await page.getByRole("button", { name: "Accept all" }).click();
  await expect(page.locator(".notice")).toContainText("did not take this fix");
  await expect(page.getByText("All fixes accepted.")).toHaveCount(0);
});

test("rich-text underlines are styled by longhands, which every Safari version supports", async ({
  page,
  site,
  course,
}) => {
  await page.addInitScript(() => {
    const { insertRule } = CSSStyleSheet.prototype;
    window.rules = [];
    CSSStyleSheet.prototype.insertRule = function (rule) {
      rules.push(rule);
      return insertRule.call(this, rule);
    };
  });
  await page.goto(
    course.addPage(`<script src="${site.url}margin.js"></script>
      <div id="field" contenteditable>They is here.</div><margin-editor for="field"></margin-editor>`),
  );
  await expect.poll(() => page.evaluate(() => rules.join())).toContain("text-decoration-line: underline");
  expect(await page.evaluate(() => rules.join())).not.toContain("text-decoration:");
});
