// The service worker, which keeps one whole version of the page and serves only that.
//
// A new version has a new worker, which takes over only once it has all its files. So an update that arrives
// half changes nothing. web/build.sh fills in the version's folder, and its files with their sizes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
/** @type {Map<string, number>} */
const SIZES = new Map("@FILES@".split(" ").map((file) => [file.replace(/:.*/, ""), Number(file.replace(/.*:/, ""))]));
/** These keep their names from version to version, and name the folder. */
const AT_THE_TOP = ["index.html", "manifest.json"];
/** One site may have several copies of the page. */
const CACHE_PREFIX = `cfx9850g ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + APP;

/**
 * Fetches a file, and fails unless it is this version's, whole.
 * @param {string} path
 */
async function wholeFile(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.blob();
  const isWhole = SIZES.has(path) ? body.size === SIZES.get(path) : (await body.text()).includes(`${APP}/`);
  if (!response.ok || !isWhole) throw new Error(`${path} has not arrived whole`);
  // A new response also drops a redirect, with which a browser would not open the page.
  return { path, response: new Response(body, { headers: { "content-type": body.type } }) };
}

async function keepThisVersion() {
  const files = await Promise.all([...SIZES.keys(), ...AT_THE_TOP].map(wholeFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(APP);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  // The folder may hold other pages of the site too.
  const path = event.request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "") || "index.html";
  if (SIZES.has(path) || AT_THE_TOP.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
