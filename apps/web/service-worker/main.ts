import { addRoute, matchPrecache, precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. Python is five times as large as all the rest, so it is kept only once it is wanted. */
declare const PAGE_FILES: PrecacheEntry[];
declare const PYTHON_FILES: string[];

/** After this long, the stored page is shown instead of the server's. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
const pythonUrls = PYTHON_FILES.map((file) => scope + file);
const python = new CacheFirst({ cacheName: `python-${scope}` });

precache(PAGE_FILES);
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  ({ url }) => newestPage(url),
);
registerRoute(({ url }) => pythonUrls.includes(url.href), python);
addRoute({ directoryIndex: "", cleanURLs: false });

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldPython()])),
);
// An installed app asks for Python, so that the whole workshop works without a connection.
self.addEventListener("message", (event) =>
  event.waitUntil(Promise.all(pythonUrls.map((request) => python.handle({ event, request })))),
);

/** The server is always asked first, so that a stored page never hides an update. */
async function newestPage(url: URL): Promise<Response> {
  // The time is for the whole page, because a weak connection may stall after the headers.
  const whole = fetch(url, { cache: "no-cache", redirect: "manual" })
    .then((response) =>
      response
        .clone()
        .blob()
        .then(() => response),
    )
    .catch(() => null);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([whole, late]);
  if (answer && answer.status < 500) return answer;
  return (await matchPrecache("index.html")) ?? answer ?? Response.error();
}

async function dropOldPython(): Promise<void> {
  const cache = await caches.open(python.cacheName);
  for (const request of await cache.keys())
    if (!pythonUrls.includes(request.url)) await cache.delete(request);
}
