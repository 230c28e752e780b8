// Playwright's launch options for the installed Chromium and Firefox.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const findExecutable = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find(existsSync);

/** Chromium's options. If `CHROMIUM` is unset and none is on `PATH`, Playwright uses its bundled build. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || findExecutable("chromium", "chromium-browser", "google-chrome"),
};

/** The WebDriver BiDi driver emits no download events, so `captureDownload` polls this directory. */
export const FIREFOX_DOWNLOAD_DIRECTORY = join(import.meta.dirname, "../../target/firefox-downloads");
const firefoxPath = process.env.FIREFOX || findExecutable("firefox", "firefox-esr");
/** Drives stock Firefox through WebDriver BiDi. Playwright 1.65 and 1.66 send a command that it lacks. */
export const firefoxOptions = {
  browserName: "firefox",
  ...(firefoxPath && {
    channel: "moz-firefox",
    launchOptions: { executablePath: firefoxPath, downloadsPath: FIREFOX_DOWNLOAD_DIRECTORY },
  }),
};
