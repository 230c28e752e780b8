// Helpers for selecting and decompressing wasm modules. The build prepends this file to each script that uses them.

/** Whether this browser validates a module whose only function uses the relaxed SIMD dot product. */
const hasRelaxedSimd = WebAssembly.validate(
  new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 19, 1, 17, 0, 65, 0, 253, 15, 65, 0,
    253, 15, 65, 0, 253, 15, 253, 147, 2, 11,
  ]),
);

/**
 * Decompresses the response with a deflated wasm module. A response from the service worker is already inflated and
 * is returned unchanged, since a browser caches compiled code only for a response that it fetched.
 * @param {Response} response
 */
function inflateResponse(response) {
  if (response.headers.has("Margin-Inflated")) return response;
  const headers = { "Content-Type": "application/wasm", "Margin-Inflated": "1" };
  return new Response(response.body?.pipeThrough(new DecompressionStream("deflate")), { headers });
}
