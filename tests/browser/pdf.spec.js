// Text extraction from the PDFs of several producers, compared with Poppler.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { uploadFiles } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const SUBJECTS = [
  "My aunt",
  "The officer",
  "Our teacher",
  "A friend",
  "The baker",
  "His sister",
  "The pilot",
];
const ACTIONS = ["finally found", "didn’t like", "described", "offered us", "forgot", "photographed"];
const ENGLISH = ACTIONS.flatMap((action, index) =>
  [1, 2, 3].map((part) =>
    SUBJECTS.map((subject) => `${subject} ${action} the “difficult” café menu ${index}${part}.`).join(" "),
  ),
);
const CHINESE = [
  "我昨天去了学校，见到了很多朋友。".repeat(9),
  "周末我们一起去公园散步，天气非常好。".repeat(7),
];
const toHtml = (paragraphs) => `<meta charset="utf-8">${paragraphs.map((text) => `<p>${text}</p>`).join("")}`;
const getOutputPath = (name) => test.info().outputPath(name);

const PDF_WRITERS = {
  async Chromium(paragraphs, context) {
    const page = await context.newPage();
    await page.setContent(`<style>p { line-height: 2 }</style>${toHtml(paragraphs)}`);
    return page.pdf({
      displayHeaderFooter: true,
      margin: { top: "1in", bottom: "1in", left: "1in", right: "1in" },
      headerTemplate: `<p style="font-size: 10px">Running header</p>`,
      footerTemplate: `<p style="font-size: 10px">Page <span class="pageNumber"></span> of <span class="totalPages"></span></p>`,
    });
  },
  LibreOffice(paragraphs) {
    writeFileSync(getOutputPath("office.html"), toHtml(paragraphs));
    const options = [`-env:UserInstallation=file://${getOutputPath("profile")}`, "--headless", "--writer"];
    execFileSync("soffice", [...options, "--convert-to", "pdf", "office.html"], { cwd: getOutputPath("") });
    return readFileSync(getOutputPath("office.pdf"));
  },
  /** Ghostscript rewrites a PDF with its own fonts and text operators. */
  Ghostscript(paragraphs) {
    PDF_WRITERS.LibreOffice(paragraphs);
    execFileSync("gs", [
      "-q",
      "-sDEVICE=pdfwrite",
      "-o",
      getOutputPath("gs.pdf"),
      getOutputPath("office.pdf"),
    ]);
    return readFileSync(getOutputPath("gs.pdf"));
  },
};

async function readWithMargin(margin, pdf) {
  await margin.openPage();
  await uploadFiles(margin.page.locator(".toolbar [type=file]"), { "essay.pdf": pdf });
  await expect(margin.essay).not.toHaveValue("");
  return margin.essay.inputValue();
}

/** Removes whitespace and ligatures, in which text extractors differ. */
const normalizeText = (text) => text.normalize("NFKC").replace(/\s/g, "");

function readWithPoppler(pdf) {
  const text = execFileSync("pdftotext", ["-raw", "-enc", "UTF-8", "-", "-"], {
    input: pdf,
    encoding: "utf8",
  });
  return text.replace(/Running header|Page \d+ of \d+/g, "");
}

for (const [writerName, writePdf] of Object.entries(PDF_WRITERS)) {
  for (const [language, paragraphs] of Object.entries({ English: ENGLISH, Chinese: CHINESE })) {
    test(`${language} from ${writerName} is extracted completely, matching pdftotext`, async ({
      margin,
      context,
    }) => {
      const pdf = await writePdf(
        language === "Chinese" ? Array(12).fill(paragraphs).flat() : paragraphs,
        context,
      );
      const text = await readWithMargin(margin, pdf);
      expect(normalizeText(text)).toBe(normalizeText(readWithPoppler(pdf)));
      if (language === "English") expect(text.split(/\s+/)).toEqual(paragraphs.join(" ").split(" "));
    });
  }
}

test("PostScript that Ghostscript converts keeps every line", async ({ margin }) => {
  const lines = [
    "Last summer we went to the coast and stayed",
    "with my aunt, who lives in a small house near",
    "the harbour.",
  ];
  const showCommands = lines.map((line, index) => `72 ${700 - 14 * index} moveto (${line}) show`).join("\n");
  const input = `/Times-Roman findfont 12 scalefont setfont\n${showCommands}\nshowpage`;
  execFileSync("gs", ["-q", "-sDEVICE=pdfwrite", "-o", getOutputPath("gs.pdf"), "-"], { input });
  expect(await readWithMargin(margin, readFileSync(getOutputPath("gs.pdf")))).toBe(lines.join(" "));
});
