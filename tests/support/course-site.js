// A mock learning platform on a second origin, for embedding tests.

import { createServer } from "node:http";
import { extname } from "node:path";
import { MIME_TYPES } from "./server.js";

/** Starts a server for the `files` that a test adds. Like Moodle, it serves .wasm with the wrong MIME type. */
export async function startCourseServer() {
  const files = new Map();
  const headers = {};
  const posts = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(1);
    const body = Buffer.concat(await request.toArray()).toString();
    if (request.method === "POST") posts.push(Object.fromEntries(new URLSearchParams(body)));
    const mimeType = (extname(path) !== ".wasm" && MIME_TYPES[extname(path)]) || "text/plain";
    response.writeHead(files.has(path) ? 200 : 404, {
      "Content-Type": `${mimeType}; charset=utf-8`,
      ...headers,
    });
    response.end(files.get(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://localhost:${server.address().port}`;
  return {
    origin,
    files,
    headers,
    posts,
    /** Adds an HTML page with `body`, and returns its URL. */
    addPage(body, name = "page.html") {
      files.set(name, `<!doctype html><html lang="en"><title>Course</title>${body}`);
      return `${origin}/${name}`;
    },
    close: () => server.close().closeAllConnections(),
  };
}
