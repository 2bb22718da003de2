// The service worker of version 0.1.0, which visitors still have. `host.js` supplies `self.site`.

/**
 * The parts of a service worker's scope in use; its own types clash with the page's.
 * @typedef {object} Scope
 * @property {{ shell: string[], files: string[] }} site
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {(type: string, listener: (event: ScopeEvent) => void) => void} addEventListener
 *
 * @typedef {object} ScopeEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const home = scope.registration.scope;
const known = new Set(
  [...scope.site.shell, ...scope.site.files].map((it) => new URL(it, home).href),
);
const openCache = () => caches.open(`workings ${home}`);

scope.addEventListener("install", (event) => {
  event.waitUntil(openCache().then((cache) => cache.addAll(scope.site.shell)));
});

// Files are named for their content, so those that a release keeps need no second download.
scope.addEventListener("activate", (event) => {
  const prune = async () => {
    const cache = await openCache();
    for (const { url } of await cache.keys()) if (!known.has(url)) await cache.delete(url);
    await scope.clients.claim();
  };
  event.waitUntil(prune());
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (path === home || path === `${home}index.html`) {
    // The page itself has a fixed name, so the network has the last word on it.
    event.respondWith(fetch(request).catch(async () => (await cached(home)) ?? Response.error()));
  } else if (known.has(path)) {
    event.respondWith(cachedOrFetched(event, path));
  }
});

/** @param {string} url */
async function cached(url) {
  return (await openCache()).match(url, { ignoreVary: true });
}

/**
 * @param {ScopeEvent} event
 * @param {string} url
 */
async function cachedOrFetched(event, url) {
  const kept = await cached(url);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.status === 200) {
    const copy = response.clone();
    event.waitUntil(openCache().then((cache) => cache.put(url, copy)));
  }
  return response;
}
