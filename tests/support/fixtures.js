// The Playwright fixtures: `site` and `course` are servers, and `margin` is the page object.
// A test that uses `margin` fails if the page's wasm panics.

import { test as base, expect } from "@playwright/test";
import { startCourseServer } from "./course-site.js";
import { MarginPage } from "./margin-page.js";
import { startSiteServer } from "./server.js";

export const test = base.extend({
  site: async ({}, use) => {
    const site = await startSiteServer();
    await use(site);
    site.close();
  },
  course: async ({}, use) => {
    const course = await startCourseServer();
    await use(course);
    course.close();
  },
  margin: async ({ page, site }, use) => {
    const errorStacks = [];
    page.on("pageerror", (error) => errorStacks.push(error.stack));
    await use(new MarginPage(page, site.url));
    expect(
      errorStacks.filter((stack) => stack.includes("wasm-function")),
      "the page never panics",
    ).toEqual([]);
  },
});

export { expect };
