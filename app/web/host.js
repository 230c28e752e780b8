// Browser functions for the page's wasm module that web-sys lacks, or that are much shorter in JavaScript.

const OBJECT_URL_LIFETIME_MILLISECONDS = 60_000;
const REACHABILITY_TIMEOUT_MILLISECONDS = 10_000;
const ASSET_TIMEOUT_MILLISECONDS = 30_000;
const VISIBLE_AREA_POLL_MILLISECONDS = 100;

/** Returns the site's base URL, which ends with a slash. @returns {string} */
export const getSiteUrl = () => new URL("..", import.meta.url).href;

/** An engine worker that `startWorker` has not returned yet. @type {Worker | undefined} */
let prestartedEngine;
/** The object URL of the script that imports a cross-origin `worker.js`. @type {string | undefined} */
let workerLoaderUrl;

/** Starts the first engine worker before the page's wasm module has loaded and requested it. */
export function startEngineEarly() {
  prestartedEngine = startWorker("engine");
  prestartedEngine.onerror = () => (prestartedEngine = undefined);
}

/**
 * Starts the worker `name`. Browsers reject a worker script from another origin, and a sandboxed frame has an
 * opaque origin. In both cases a blob script imports the worker script.
 * @param {string} name
 */
export function startWorker(name) {
  if (name === "engine" && prestartedEngine) {
    const worker = prestartedEngine;
    prestartedEngine = undefined;
    return worker;
  }
  const url = new URL("worker.js", import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { name });
  const script = `self.scriptUrl = ${JSON.stringify(url)}; importScripts(scriptUrl);`;
  workerLoaderUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerLoaderUrl, { name });
}

/** Returns the maximum number of concurrent checkers: one per core and per 2 GB of memory, and at most four. */
export function getMaxWorkerCount() {
  const { hardwareConcurrency = 1, deviceMemory = 4 } = /** @type {Navigator & { deviceMemory?: number }} */ (
    navigator
  );
  return Math.max(1, Math.min(4, hardwareConcurrency, Math.floor(deviceMemory / 2)));
}

/** Fetches the page's wasm module, and returns it as the argument of wasm-bindgen's `init`. */
export async function fetchPageModule() {
  return { module_or_path: inflateResponse(await fetch(new URL("page_bg.wasm.z", import.meta.url))) };
}

/**
 * Fetches the text file at `path`, relative to this release's assets. Resolves to its text, or to the status of an
 * error response. Rejects if the network fails or stalls.
 * @param {string} path @returns {Promise<string | number>}
 */
export async function fetchAssetText(path) {
  const signal = AbortSignal.timeout(ASSET_TIMEOUT_MILLISECONDS);
  const response = await fetch(new URL(path, import.meta.url), { cache: "no-cache", signal });
  return response.ok ? response.text() : response.status;
}

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MILLISECONDS);
}

/** Returns the SCORM 1.2 API object from an ancestor of this window or of its opener. */
export function findScormApi() {
  for (const getStartWindow of [() => window, () => top?.opener]) {
    try {
      for (let frame = getStartWindow(); frame; frame = frame === frame.parent ? null : frame.parent) {
        if (frame.API) return frame.API;
      }
    } catch {
      // Reading a property of a cross-origin window throws.
    }
  }
}

/** Resolves to whether the site's server responds with a status below 500. */
export function isSiteReachable() {
  const signal = AbortSignal.timeout(REACHABILITY_TIMEOUT_MILLISECONDS);
  return fetch(new URL("icon.svg", getSiteUrl()), { cache: "no-store", signal }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Requests that the browser never evicts this origin's storage. It may deny the request. */
export function requestPersistentStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Keeps the on-screen part of this frame in the CSS properties `--visible-top` and `--visible-bottom`. A frame
 * that is as tall as its content never scrolls, so sticky positioning has no effect in it.
 */
export function trackVisibleArea() {
  const root = document.documentElement;
  const viewport = document.body.appendChild(document.createElement("div"));
  viewport.style.cssText = "position: fixed; inset: 0; visibility: hidden";
  const observer = new IntersectionObserver(([{ isIntersecting, intersectionRect }]) => {
    if (isIntersecting) {
      root.style.setProperty("--visible-top", `${intersectionRect.top}px`);
      root.style.setProperty("--visible-bottom", `${intersectionRect.bottom}px`);
    }
    // Scrolling crosses no threshold, but each call to `observe` triggers a measurement.
    observer.disconnect();
    setTimeout(() => observer.observe(viewport), VISIBLE_AREA_POLL_MILLISECONDS);
  });
  observer.observe(viewport);
}

/**
 * Resolves to a JSON array of the name and byte size of each cache under `cacheUrl`.
 * @param {string} cacheUrl @returns {Promise<string>}
 */
export async function listCaches(cacheUrl) {
  const names = (await caches.keys()).filter((name) => name.startsWith(`margin ${cacheUrl}`));
  const measureCache = async (/** @type {string} */ name) => {
    const blobs = await Promise.all(
      (await (await caches.open(name)).matchAll()).map((response) => response.blob()),
    );
    return [name, blobs.reduce((total, { size }) => total + size, 0)];
  };
  return JSON.stringify(await Promise.all(names.map(measureCache)));
}

/** @param {string} name */
export async function removeCache(name) {
  // The precache is filled only when the service worker installs, so that must be unregistered too.
  if (!name.includes("/packs/"))
    await (await navigator.serviceWorker.getRegistration(getSiteUrl()))?.unregister();
  await caches.delete(name);
}

/** The CSS properties that affect text layout. */
const TEXT_LAYOUT_PROPERTIES = `font-family font-size font-style font-weight font-stretch font-kerning
  font-variant-ligatures font-feature-settings line-height letter-spacing word-spacing text-indent text-align
  text-transform tab-size direction white-space overflow-wrap word-break padding-top padding-right padding-bottom
  padding-left`.split(/\s+/);

/**
 * Positions `mirror` exactly over the text of `textarea`, even if their containing blocks differ.
 * @param {HTMLElement} mirror @param {HTMLTextAreaElement} textarea
 */
export function positionOverlay(mirror, textarea) {
  const style = getComputedStyle(textarea);
  const { left, top } = textarea.getBoundingClientRect();
  for (const name of TEXT_LAYOUT_PROPERTIES) mirror.style.setProperty(name, style.getPropertyValue(name));
  const scrollbarWidth = textarea.offsetWidth - textarea.clientWidth;
  const mirrorBounds = mirror.getBoundingClientRect();
  Object.assign(mirror.style, {
    left: `${(parseFloat(mirror.style.left) || 0) + left + textarea.clientLeft - mirrorBounds.left}px`,
    top: `${(parseFloat(mirror.style.top) || 0) + top + textarea.clientTop - mirrorBounds.top}px`,
    // The width may be fractional, and a fraction of a pixel can change where a line wraps.
    width: `${Math.max(0, textarea.getBoundingClientRect().width - scrollbarWidth)}px`,
    height: `${textarea.clientHeight}px`,
    visibility: textarea.clientHeight ? "" : "hidden",
  });
  mirror.scrollTo(textarea.scrollLeft, textarea.scrollTop);
}

/** Uses the longhand properties, because Safari before 26.2 ignores `text-decoration` in a highlight. */
const buildUnderlineCss = (
  /** @type {string} */ style,
  /** @type {string} */ color,
  /** @type {number} */ pixels,
) =>
  `text-decoration-line: underline; text-decoration-style: ${style}; text-decoration-color: ${color};
  text-decoration-thickness: ${pixels}px`;
const HIGHLIGHT_STYLES = {
  spelling: buildUnderlineCss("wavy", "#d93a34", 1.5),
  grammar: buildUnderlineCss("solid", "#3b72dd", 2),
  punctuation: buildUnderlineCss("double", "#b36b00", 1.5),
  unsure: buildUnderlineCss("dotted", "#8570b3", 2),
  active: "background-color: #ffd24d66",
  evidence: "background-color: #3fb6a844",
  subject: "background-color: #ffd24d66",
  // The colours of `--word-level` in style.css.
  ...Object.fromEntries(
    ["#8a8a8a1f", "#3fb66b38", "#2f9be04d", "#f0c02070", "#f0782877", "#e0408a77", "#8a50e088"].map((color, index) => [
      `word-level-${index + 1}`,
      `background-color: ${color}`,
    ]),
  ),
};
/** @type {WeakMap<Node, [Highlight, Range][]>} */
const highlightsByField = new WeakMap();

/**
 * Replaces the underlines of a rich-text `field` with the CSS Custom Highlight API, which leaves its markup
 * unchanged. Each item of `ranges` starts with a key of `HIGHLIGHT_STYLES`.
 * @param {HTMLElement} field @param {[string, Range][]} ranges
 */
export function setHighlights(field, ranges) {
  const fieldDocument = field.ownerDocument;
  const view = fieldDocument.defaultView;
  if (!view?.CSS.highlights) return;
  if (!view.CSS.highlights.has("margin-active")) {
    const sheet = new view.CSSStyleSheet();
    for (const [styleName, declarations] of Object.entries(HIGHLIGHT_STYLES)) {
      sheet.insertRule(`::highlight(margin-${styleName}) { ${declarations} }`);
      view.CSS.highlights.set(`margin-${styleName}`, new view.Highlight());
    }
    fieldDocument.adoptedStyleSheets.push(sheet);
  }
  for (const [highlightSet, range] of highlightsByField.get(field) ?? []) highlightSet.delete(range);
  const addRange = (/** @type {[string, Range]} */ [styleName, range]) =>
    /** @type {[Highlight, Range]} */ ([view.CSS.highlights.get(`margin-${styleName}`)?.add(range), range]);
  highlightsByField.set(field, ranges.map(addRange));
}
