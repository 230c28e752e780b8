// Times the widget on a second origin, with only the detector.

import { startCourseServer } from "../support/course-site.js";

export async function benchmarkWidget(page, site, texts) {
  const course = await startCourseServer();
  await page.goto(
    course.addPage(`<script src="${site.url}margin.js"></script><margin-editor></margin-editor>`),
  );
  const rows = [];
  for (const [name, text] of Object.entries(texts)) {
    const ms = await page.locator("margin-editor").evaluate(
      (editor, text) =>
        new Promise((resolve) => {
          const start = performance.now();
          editor.addEventListener("margin-checked", ({ detail }) => {
            if (detail.value === editor.value && detail.words > 0) resolve(performance.now() - start);
          });
          editor.value = text;
        }),
      text,
    );
    rows.push({ text: name, "all ms": Math.round(ms) });
  }
  course.close();
  return rows;
}
