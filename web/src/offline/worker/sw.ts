// The service worker. Every build's scripts, styles and wasm have their own hashed names, so two
// builds can share one cache without mixing: an open page keeps finding its own files, while the
// next page to open is the newest one that has arrived whole.

declare const self: ServiceWorkerGlobalScope;

/** The text of index.html. It travels in here so that it cannot come from another build. */
declare const PAGE: string;
/** Each file that the page needs, with its integrity hash. */
declare const FILES: [path: string, integrity: string][];

const { scope } = self.registration;
const cacheName = `make10 ${scope}`;
const requests = FILES.map(
  ([path, integrity]) => new Request(path, { integrity, cache: 'no-cache' }),
);
const isCurrent = (url: string) => url === scope || requests.some((it) => it.url === url);

/** `addAll` keeps all of the files or none, and the page goes in only after them. */
async function download() {
  const cache = await caches.open(cacheName);
  await cache.addAll(requests);
  await cache.put(scope, new Response(PAGE, { headers: { 'Content-Type': 'text/html' } }));
}

async function respond(request: Request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  // Storage that is blocked or damaged is no reason to fail while there is a network.
  const kept = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => {});
  return kept ?? fetch(request);
}

/** Drops older builds' files, unless another page or a build on its way in may need them. */
async function tidy() {
  const cache = await caches.open(cacheName);
  const old = (await cache.keys()).filter(({ url }) => !isCurrent(url));
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(scope));
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(old.map((request) => cache.delete(request, { ignoreVary: true })));
}

/** Tells a page that has just opened when it can do without the network. */
async function welcome({ data: script, source }: ExtendableMessageEvent) {
  // Another site on this origin may have emptied the cache.
  if (!(await caches.match(scope, { cacheName }))) await download();
  await self.clients.claim();
  if (isCurrent(script)) await tidy();
  source?.postMessage('ready');
}

self.oninstall = (event) => event.waitUntil(download().then(() => self.skipWaiting()));
self.onmessage = (event) => event.waitUntil(welcome(event));
self.onfetch = (event) => event.respondWith(respond(event.request));
