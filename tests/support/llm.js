// Local OpenAI-compatible endpoints: a scriptable mock, and a real llama.cpp server.

import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { REPOSITORY_ROOT } from "./server.js";

/** Starts a server on a free port that records each request and passes it to `respond`. */
export async function startMockEndpoint(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const recordedRequest = { method: request.method, headers: request.headers, body, isAborted: false };
    response.on("close", () => (recordedRequest.isAborted = !response.writableEnded));
    requests.push(recordedRequest);
    respond(response, recordedRequest);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  return { host, baseUrl: `http://${host}/v1`, requests, close: () => server.close().closeAllConnections() };
}

/** Wraps `respond` to allow any origin, and answers preflight requests itself. */
export const withCors = (respond) => (response, request) => {
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("Access-Control-Allow-Headers", "authorization, content-type");
  return request.method === "OPTIONS" ? response.end() : respond(response, request);
};

/** Starts llama.cpp with SmolLM2-135M-Instruct, which scripts/test installs. Requests must have `apiKey`. */
export async function startLlamaServer(apiKey) {
  // The mock only finds a free port.
  const { host, baseUrl, close } = await startMockEndpoint();
  close();
  const serverArguments = `--host 127.0.0.1 --port ${host.split(":")[1]} --ctx-size 4096 --parallel 1 --seed 1 --api-key ${apiKey}`;
  const executable = process.env.LLAMA_SERVER ?? "llama-server";
  const server = spawn(
    executable,
    ["--model", `${REPOSITORY_ROOT}/target/llm/smollm2.gguf`, ...serverArguments.split(" ")],
    {
      stdio: "ignore",
    },
  );
  while (!(await fetch(`http://${host}/health`).catch(() => null))?.ok) {
    if (server.exitCode !== null) throw new Error(`${executable} exited with code ${server.exitCode}`);
    await sleep(200);
  }
  return { host, baseUrl, close: () => server.kill() };
}
