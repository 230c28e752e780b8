import { defineConfig } from "@playwright/test";
import { firefoxOptions, launchOptions } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  projects: [
    // Service workers are blocked, because their precache requests would distort the tests' request counts.
    { name: "chromium", use: { launchOptions, serviceWorkers: "block" } },
    { name: "firefox", use: firefoxOptions, testMatch: "classroom/*" },
  ],
});
