// The service worker. It keeps one whole version of the app, and swaps it only for another whole one.
// The games are in IndexedDB, which it never touches.

/* global VERSION, FILES -- site.py writes these above */

const FAMILY = `gargant-box ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install() {
  // The digests refuse a half-uploaded folder, and a Wi-Fi login page.
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { cache: "reload", integrity }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(address === self.registration.scope ? "index.html" : address, { cacheName: CACHE });
  // A copy, since some hosts redirect index.html, and a redirected answer cannot open a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(event.request)));
