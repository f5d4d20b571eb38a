// Keeps every file of a release, so that the page works offline.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const RELEASE: { id: string; files: string[] };

/** On a bad connection, the stored page is better than a longer wait for a newer one. */
const PATIENCE_MS = 2500;

const prefix = `wordnook ${self.registration.scope} `;
const current = prefix + RELEASE.id;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  // The last release stays, since a tab that is still open may yet ask for its files.
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const stored = await caches.match("index.html", { cacheName: current, ignoreVary: true });
  if (!stored) return fetch(request);
  const asked = fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  // A whole body is awaited, so that the time limit cannot cut a page off half way.
  const fresh = asked.then(async (response) => (response.ok ? response : stored)).then(copy);
  return fresh.catch(() => copy(stored));
}

/** A browser refuses a page that a host redirected to, but takes a copy of it. */
async function copy(response: Response): Promise<Response> {
  return new Response(await response.clone().blob(), { headers: response.headers });
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const isPage = new URL(self.registration.scope).pathname === pathname.replace(/index\.html$/, "");
  if (event.request.method === "GET") event.respondWith(isPage ? page(event.request) : file(event.request));
});

export {};
