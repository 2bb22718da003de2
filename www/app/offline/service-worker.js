// Serves the site from a copy in the browser, so that it opens whatever state the host is in.
// A release replaces the one before it only once all of its files have arrived.

import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { Route, Router } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** @import { Greeting, Release, SiteFile } from "./release.js" */

/** `plugin.js` puts `self.release` in front of this script. */
const worker = /** @type {ServiceWorkerGlobalScope & { release: Release }} */ (
  /** @type {unknown} */ (self)
);
const { registration, release } = worker;
const home = registration.scope;

/** The first release kept all of its files under this name, so its compilers are still found. */
const RUNTIME_CACHE = `workings ${home}`;

/**
 * @param {SiteFile[]} files
 * @param {string} url
 */
const fileAt = (files, url) => files.find((file) => home + file.url === url.replace(/\?.*/, ""));

const precache = new PrecacheController({
  plugins: [{ cacheWillUpdate: unlessAnotherPage, fetchDidFail: forgetReply }],
});
precache.addToCacheList([...release.first, ...release.rest]);

// A request's own `integrity` would hold back a whole file, and leave the progress bar still.
const runtimes = new CacheFirst({
  cacheName: RUNTIME_CACHE,
  fetchOptions: { cache: "no-store" },
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cacheWillUpdate: ({ request, response }) => ifIntact(request, response),
      cachedResponseWillBeUsed: ({ request, cachedResponse }) => ifIntact(request, cachedResponse),
    },
  ],
});

// A tab that was opened before this release asks for files that the host no longer has.
const earlierFiles = new Route(
  ({ url }) => ["assets/", "runtimes/"].some((folder) => url.href.startsWith(home + folder)),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

const router = new Router();
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
router.registerRoute(new Route(({ url }) => fileAt(release.runtimes, url.href), runtimes));
router.registerRoute(earlierFiles);
router.addFetchListener();
clientsClaim();

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

/** @param {ExtendableEvent} event */
async function install(event) {
  const isUpdate = registration.active !== null;
  await keep(isUpdate ? [...release.first, ...release.rest] : release.first, event);
  // A compiler that can't be had is no reason to stay on the old release.
  const wanted = await runtimesInUse();
  await Promise.allSettled(
    wanted.map(({ url }) => runtimes.handleAll({ request: url, event }).at(1)),
  );
  await worker.skipWaiting();
}

/** @param {ExtendableMessageEvent} event */
async function answer(event) {
  const { script, isInUse } = /** @type {Greeting} */ (event.data);
  if (!fileAt(release.first, script)) return event.source?.postMessage("outdated");
  const tabs = await worker.clients.matchAll();
  const isUpdating = registration.installing ?? registration.waiting;
  if (tabs.length === 1 && !isUpdating) await dropEarlierFiles(event);
  if (isInUse) await keep(release.rest, event);
}

/**
 * Fetches those of `files` that the copy lacks.
 * @param {SiteFile[]} files
 * @param {ExtendableEvent} event
 */
function keep(files, event) {
  const fetching = files.map(({ url, integrity, revision }) => {
    // The browser's own cache may hold an earlier release's file of the same name.
    const request = new Request(url, { integrity, cache: revision ? "reload" : "default" });
    return router.handleRequest({ request, event });
  });
  return Promise.all(fetching);
}

/** This release's files for each runtime of which the copy holds any version. */
async function runtimesInUse() {
  const nameIn = (/** @type {string} */ url) => url.replace(home, "").match(/^runtimes\/\w+/)?.[0];
  const kept = await (await caches.open(RUNTIME_CACHE)).keys();
  const names = kept.map(({ url }) => nameIn(url));
  return release.runtimes.filter(({ url }) => names.includes(nameIn(url)));
}

/** @param {ExtendableEvent} event */
async function dropEarlierFiles(event) {
  await precache.activate(event);
  const cache = await caches.open(RUNTIME_CACHE);
  for (const request of await cache.keys()) {
    if (!fileAt(release.runtimes, request.url)) await cache.delete(request, { ignoreVary: true });
  }
}

/**
 * Some hosts answer for a missing file with the front page and a success status.
 * @param {Request} request
 * @param {Response} [response]
 */
async function ifIntact(request, response) {
  if (!response) return null;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const integrity = `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
  return integrity === fileAt(release.runtimes, request.url)?.integrity ? response : null;
}

/**
 * A page has no `integrity`, since some hosts add to it. It must load this release's script.
 * @param {{ request: Request, response: Response }} reply
 */
async function unlessAnotherPage({ request, response }) {
  const script = fileAt(release.first, request.url)?.script;
  const isRight = !script || (await response.clone().text()).includes(script);
  return response.ok && isRight ? response : null;
}

/**
 * Replaces a bad reply in the browser's own cache, where a `max-age` would make it last.
 * @param {{ request: Request }} failure
 */
async function forgetReply({ request }) {
  await fetch(request.url, { cache: "reload" }).then((response) => response.blob());
}
