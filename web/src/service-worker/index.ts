// Keeps the files of a release with the chosen words and sentences, so that the page works offline.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const RELEASE: { id: string; files: string[] };

/** On a bad connection, the stored page is better than a longer wait for a newer one. */
const PATIENCE_MS = 2500;

const prefix = `wordnook ${self.registration.scope} `;
const current = prefix + RELEASE.id;
const chosen = new URLSearchParams(self.location.search);
/** A page of version 1.0 names no language. */
const wanted = [`packs/${chosen.get("language") ?? "en"}-`, `catalogues/${chosen.get("interface") ?? "en"}-`];

const isOfLanguage = (file: string): boolean => /(^|\/)(packs|catalogues)\//.test(file);

/** Some hosts answer for a missing file with their front page. */
function isWhole(response: Response, file: string): boolean {
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
  return response.ok && isPage === file.endsWith(".html");
}

async function keep(cache: Cache, file: string): Promise<void> {
  // A name with a hash in it never changes its content, so what is here already need not come again.
  const isHashed = file.includes("/");
  const kept = isHashed ? await caches.match(file, { ignoreVary: true }) : undefined;
  const response = kept ?? (await fetch(file, { cache: isHashed ? "default" : "no-cache" }));
  if (!isWhole(response, file)) throw new Error(`the host lacks ${file}`);
  await cache.put(file, response);
}

async function install(): Promise<void> {
  const cache = await caches.open(current);
  // One at a time, so that a game which needs its words meanwhile does not stand in a queue.
  for (const file of RELEASE.files) {
    if (!isOfLanguage(file) || wanted.some((start) => file.startsWith(start))) await keep(cache, file);
  }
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
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const asked = fetch(request.url, { cache: "no-cache", signal: patience.signal });
  // A whole body is awaited, so that the time limit cannot cut a page off half way.
  const fresh = asked.then(async (response) => (response.ok ? response : stored)).then(copy);
  return fresh.catch(() => copy(stored));
}

/** A browser refuses a page that a host redirected to, but takes a copy of it. */
async function copy(response: Response): Promise<Response> {
  return new Response(await response.clone().blob(), { headers: response.headers });
}

async function file(request: Request): Promise<Response> {
  const ofThisRelease = await caches.match(request, { cacheName: current, ignoreVary: true });
  const kept = ofThisRelease ?? (await caches.match(request, { ignoreVary: true }));
  if (kept) return kept;
  const response = await fetch(request);
  // A game that a link opened in another language must go on offline too.
  if (isOfLanguage(request.url) && isWhole(response, request.url)) {
    await (await caches.open(current)).put(request, response.clone()).catch(() => undefined);
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const isPage = new URL(self.registration.scope).pathname === pathname.replace(/index\.html$/, "");
  if (event.request.method === "GET") event.respondWith(isPage ? page(event.request) : file(event.request));
});

export {};
