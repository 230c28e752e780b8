// Loads and starts the page's wasm module, or displays an error.

const COMPOSITION_POLL_MILLISECONDS = 50;

const loadingStatus = /** @type {HTMLElement} */ (document.getElementById("starting"));
/** Accepts input while the wasm module loads, and keeps the text if loading fails. */
const earlyInput = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("early"));

/** Removing the field during an IME composition would discard the uncommitted text. */
let isComposing = false;
earlyInput?.addEventListener("compositionupdate", () => (isComposing = true));
earlyInput?.addEventListener("compositionend", () => (isComposing = false));

/**
 * Starts the page with the text, focus and selection of `earlyInput`, and removes the placeholder elements.
 * @param {{ start_page(initialText: string): void }} page
 */
async function transferEarlyInput(page) {
  page.start_page(earlyInput?.value ?? "");
  // Leptos fills the editor in a microtask, so no key event can occur in between.
  await Promise.resolve();
  const editor = /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".sheet textarea"));
  // If nothing was typed, the editor may hold an earlier essay, which must not receive the next keystrokes.
  if (earlyInput === document.activeElement && earlyInput && editor?.value === earlyInput.value) {
    editor.focus();
    editor.setSelectionRange(earlyInput.selectionStart, earlyInput.selectionEnd);
  }
  earlyInput?.remove();
  loadingStatus.remove();
}

try {
  const importScript = (/** @type {string} */ file) => import(new URL(file, import.meta.url).href);
  const pagePromise = importScript("page.js");
  const host = await importScript("host.js");
  // Only on a repeat visit, when the engine is cached and does not compete with the page for bandwidth.
  if (earlyInput && navigator.serviceWorker?.controller) host.startEngineEarly();
  const [page, wasmModule] = await Promise.all([pagePromise, host.fetchPageModule()]);
  await page.default(wasmModule);
  while (isComposing) await new Promise((resolve) => setTimeout(resolve, COMPOSITION_POLL_MILLISECONDS));
  await transferEarlyInput(page);
} catch (error) {
  loadingStatus.textContent =
    "Margin could not start. Check your connection and reload the page. It also needs an up-to-date browser. " +
    "Margin 无法启动。请检查网络连接并刷新页面；它还需要较新的浏览器。";
  throw error;
}

// A frame or a SCORM package runs on another site, and installs no service worker. If registration fails, only
// offline use is lost.
if (window === top && !document.body.dataset.assignment) {
  navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(() => {});
}

export {};
