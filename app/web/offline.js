// The service worker. It precaches one release's files for offline use. The engine worker caches the model packs.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const CACHE_PREFIX = `margin ${worker.registration.scope}program-`;
const CACHE_NAME = CACHE_PREFIX + RELEASE.name;
/** Maximum wait before a navigation falls back to the cache. A classroom network may accept a request and stall. */
const NAVIGATION_TIMEOUT_MILLISECONDS = 4000;

/** Caches the release atomically: if any file is missing or fails validation, the previous release stays active. */
async function precacheRelease() {
  const unusedEngine = hasRelaxedSimd ? "engine-simd128" : "engine-relaxed";
  const downloadFile = async (/** @type {[string, string]} */ [path, integrity]) => {
    const response = await fetch(path, { integrity, cache: "no-cache" });
    // HTML pages have no integrity hash. A sign-in page served instead would not reference this release's script.
    const isValid = integrity || (await response.clone().text()).includes("app/start.js");
    if (!isValid) throw new Error(`${path} does not belong to release ${RELEASE.name}`);
    const decoded = path.endsWith(".wasm.z") ? inflateResponse(response) : response;
    // Browsers reject a redirected response to a navigation, so the body is copied into a new response.
    return /** @type {const} */ ([path, new Response(await decoded.blob(), { headers: decoded.headers })]);
  };
  const requiredFiles = RELEASE.files.filter(([path]) => !path.includes(unusedEngine));
  const entries = await Promise.all(requiredFiles.map(downloadFile));
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(entries.map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

/** Deletes the caches of earlier releases, except the most recent, whose worker script an open tab may need. */
async function deleteOldCaches() {
  const oldCacheNames = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME,
  );
  await Promise.all(oldCacheNames.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Serves a handleNavigation network-first, so that a new release appears at the next visit. */
async function handleNavigation(/** @type {Request} */ request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index").replace(/(\.html)?$/, ".html");
  const cachedResponse = await caches.match(path, { cacheName: CACHE_NAME });
  const networkResponse = fetch(request);
  if (!cachedResponse) return networkResponse;
  return Promise.race([
    networkResponse
      .then((response) => (response.status < 400 ? response : cachedResponse))
      .catch(() => cachedResponse),
    new Promise((resolve) => setTimeout(resolve, NAVIGATION_TIMEOUT_MILLISECONDS, cachedResponse)),
  ]);
}

worker.oninstall = (event) => event.waitUntil(precacheRelease());
worker.onactivate = (event) => event.waitUntil(deleteOldCaches());
worker.onfetch = (event) => {
  const { request } = event;
  const path = request.url.replace(worker.registration.scope, "");
  if (request.method !== "GET" || path === request.url || request.cache === "no-store") return;
  if (request.mode === "navigate") event.respondWith(handleNavigation(request));
  else if (/^(app-|icon|manifest)/.test(path))
    event.respondWith(caches.match(request).then((cachedResponse) => cachedResponse ?? fetch(request)));
};
