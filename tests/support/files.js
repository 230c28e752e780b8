// Helpers that create, upload and download files.

import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { zipSync } from "fflate";
import { FIREFOX_DOWNLOAD_DIRECTORY } from "./browsers.js";
import { REPOSITORY_ROOT } from "./server.js";

export const readSample = (name) => readFileSync(`${REPOSITORY_ROOT}/app/files/tests/samples/${name}`);
export const createZip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

/** Sets the files of the file input `input`. `files` maps each name to its content. */
export function uploadFiles(input, files) {
  const paths = Object.entries(files).map(([name, content]) => {
    writeFileSync(test.info().outputPath(name), content);
    return test.info().outputPath(name);
  });
  return input.setInputFiles(paths);
}

/** Runs `action`, and returns the name and the content of the file that it downloads. */
export async function captureDownload(page, action) {
  if (test.info().project.use.channel !== "moz-firefox") {
    const [download] = await Promise.all([page.waitForEvent("download", { timeout: 100_000 }), action()]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }
  rmSync(FIREFOX_DOWNLOAD_DIRECTORY, { recursive: true, force: true });
  mkdirSync(FIREFOX_DOWNLOAD_DIRECTORY, { recursive: true });
  await action();
  // Until the download completes, the file is empty and has a sibling with the extension .part.
  const isComplete = (name) =>
    !name.endsWith(".part") && statSync(`${FIREFOX_DOWNLOAD_DIRECTORY}/${name}`).size > 0;
  await expect
    .poll(() => readdirSync(FIREFOX_DOWNLOAD_DIRECTORY).map(isComplete), { timeout: 100_000 })
    .toEqual([true]);
  const [name] = readdirSync(FIREFOX_DOWNLOAD_DIRECTORY);
  return { name, content: readFileSync(`${FIREFOX_DOWNLOAD_DIRECTORY}/${name}`) };
}
