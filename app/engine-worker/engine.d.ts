/** The URL of `worker.js`, defined only in a worker that was started from a blob. */
declare const scriptUrl: string | undefined;

/** The global that wasm-bindgen's classic script defines. */
declare const wasm_bindgen: {
  (options?: { module_or_path: Response }): Promise<{ memory: WebAssembly.Memory }>;
  handle(request: unknown): Promise<void>;
};

/** The precache manifest that the build prepends to `offline.js`: each file's path and integrity hash. */
declare const RELEASE: { name: string; files: [string, string][] };
