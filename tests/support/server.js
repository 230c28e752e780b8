// The static server for the built site.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const REPOSITORY_ROOT = join(import.meta.dirname, "../..");
const SITE_PATH = "/course/margin/";
export const MIME_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * Serves dist/ under a sub-path and the repository under /checkout/, and records every request.
 *
 * `overrideResponse(urlSuffix, respond, count)` sends the next `count` requests whose path ends with `urlSuffix` to
 * `respond(response, content)`, to simulate a failing host.
 */
export async function startSiteServer(port = 0) {
  const requests = [];
  // GitHub Pages sends this header.
  const headers = { "Access-Control-Allow-Origin": "*" };
  let overrides = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ method: request.method, url: request.url, headers: request.headers, body });

    const path = pathname
      .replace(SITE_PATH, "/dist/")
      .replace("/checkout/", "/")
      .replace(/\/$/, "/index.html");
    const content = await readFile(join(REPOSITORY_ROOT, path)).catch(() => null);
    response.setHeader("Content-Type", MIME_TYPES[extname(path)] ?? "application/octet-stream");
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const override = overrides.find(
      ({ urlSuffix, remainingCount }) => remainingCount > 0 && pathname.endsWith(urlSuffix),
    );
    if (override) {
      override.remainingCount -= 1;
      return override.respond(response, content);
    }
    response.writeHead(content ? 200 : 404, { "Cache-Control": "max-age=600" }).end(content);
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: origin + SITE_PATH,
    requests,
    headers,
    countRequests: (urlSubstring) => requests.filter(({ url }) => url.includes(urlSubstring)).length,
    overrideResponse: (urlSuffix, respond, count = 1) =>
      overrides.push({ urlSuffix, respond, remainingCount: count }),
    clearOverrides: () => (overrides = []),
    close: () => server.close().closeAllConnections(),
  };
}
