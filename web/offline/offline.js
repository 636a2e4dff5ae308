// The service worker, which keeps one version of the page for when there is no network.
//
// A version's files are in a folder of their own, so only index.html can be out of date. That is asked for
// at the server first. web/build.sh fills in the folder and the files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
const FILES = "@FILES@".split(" ");
/** One site may have several copies of the page. */
const CACHE_PREFIX = `cfx9850g ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + APP;
/** In milliseconds: how long a poor network is waited for. */
const PATIENCE = 2000;

async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("index.html", { cache: "no-cache" })]);
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(APP);
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  const answer = await fresh.catch(() => undefined);
  return answer && answer.status < 400 ? answer : withoutRedirect(kept);
}

/**
 * Some servers redirect from index.html to its folder, and a browser opens no page that was kept that way.
 * @param {Response} response
 */
function withoutRedirect(response) {
  return new Response(response.body, response);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  // The folder may hold other pages of the site too.
  const path = event.request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(newestPage(event.request));
  else if (FILES.includes(path)) event.respondWith(keptFile(event.request));
});
