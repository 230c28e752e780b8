// The entry point of every worker. It loads the file worker's wasm module, or the fastest engine module that this
// browser supports, forwards requests to it, and reports its crashes.

const baseUrl = typeof scriptUrl === "string" ? scriptUrl : location.href;

/** 256 MiB, in wasm pages. */
const MEMORY_PROBE_PAGES = 4096;

/** @returns {Promise<{ id: string } | undefined>} The reason as a `Message`, if the module failed to load. */
async function loadModule() {
  const moduleName = self.name === "file-worker" ? "file-worker" : hasRelaxedSimd ? "engine-relaxed" : "engine-simd128";
  try {
    // Revalidated, so that a retry never gets a cached error page.
    const response = fetch(new URL(`${moduleName}_bg.wasm.z`, baseUrl), { cache: "no-cache" });
    response.catch(() => {});
    importScripts(new URL(`${moduleName}.js`, baseUrl));
    await wasm_bindgen({ module_or_path: inflateResponse(await response) });
  } catch (error) {
    return error instanceof RangeError ? { id: "short-of-memory" } : { id: "engine-damaged" };
  }
}

const pendingLoadError = loadModule();

// A load error is reported only in response to a request, since the page may start a worker before it listens to it.
onmessage = async (/** @type {MessageEvent<string | [string, Blob]>} */ { data }) => {
  const loadError = await pendingLoadError;
  if (!loadError) return wasm_bindgen.handle(data);
  const { request_id } = JSON.parse(typeof data === "string" ? data : data[0]);
  postMessage(JSON.stringify({ Update: { request_id, update: { Failed: loadError } } }));
};

/** Tests whether the wasm memory can no longer grow, since a failed allocation traps without a message. */
async function isOutOfMemory() {
  try {
    (await wasm_bindgen()).memory.grow(MEMORY_PROBE_PAGES);
    return false;
  } catch {
    return true;
  }
}

/**
 * Posts the cause of a crash: the message that the panic hook stored, or else low memory, or else `error`.
 * @param {unknown} error
 */
async function reportCrash(error) {
  const panicMessage = Reflect.get(self, "panicMessage");
  const detail = { Text: String(panicMessage ?? error) };
  const isMemoryError = panicMessage === undefined && (await isOutOfMemory());
  const reason = isMemoryError ? { id: "short-of-memory" } : { id: "program-error", with: [["detail", detail]] };
  postMessage(JSON.stringify({ Crashed: { reason } }));
}

// A trap in a Rust future surfaces as either event, and never rejects the promise that `handle` returned.
addEventListener("unhandledrejection", ({ reason }) => reportCrash(reason));
addEventListener("error", (event) => {
  event.preventDefault();
  reportCrash(event.error ?? event.message);
});
