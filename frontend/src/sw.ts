// The service worker. It answers from its caches only what the network cannot, except built assets
// and saved figures.
// It never skips waiting and never reloads a page: a release takes over once every tab is closed.

import { type PrecacheEntry, precache } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { NetworkFirst, NetworkOnly, StaleWhileRevalidate } from "workbox-strategies";
import {
  CLASS_PAGE,
  renewSavedClasses,
  savedForClass,
  WORKER_MARK,
} from "./shared/offline/classes/cache";
import { FIGURES_CACHE } from "./shared/offline/figures-cache";
import { NOTICE_PAGE, PAGES_CACHE, PUBLIC_CACHE, saveCopies } from "./shared/offline/pages-cache";
import "./shared/push/worker";

// TypeScript's worker library would replace the window's types in every other file.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

const LOGO = "/favicon.svg";
/** The address of a club's own logo changes with it. */
const LASTING = /^\/(assets|logo)\//;
const SAVED_PAGES = /^\/(dashboard|train|workout|programs\/[^/]+)$/;
const SAVED_DATA = /^\/(api\/programs\/\d+|api\/training\/catalogue|avatars\/[^/]+)$/;
const CLASS_PICTURES = /^\/(avatars|figures)\//;
const WEAK_SIGNAL_SECONDS = 4;

precache(self.__WB_MANIFEST);

// Saved pages name one release's assets, so they are renewed together with them.
self.addEventListener("install", (event) => event.waitUntil(renewPages()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  await self.clients.claim();
  await (await caches.open(PUBLIC_CACHE)).put(WORKER_MARK, new Response());
}

async function renewPages() {
  await saveCopies(await caches.open(PUBLIC_CACHE), [NOTICE_PAGE, LOGO]);
  const pages = await caches.open(PAGES_CACHE);
  const urls = (await pages.keys()).map((request) => request.url);
  await saveCopies(pages, urls);
  await renewSavedClasses(saveCopies);
}

// Not Workbox's own route: that knows this release alone, and a page may be of the waiting one.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && (LASTING.test(url.pathname) || url.pathname === LOGO),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

registerRoute(
  ({ request, url }) => request.mode === "navigate" && CLASS_PAGE.test(url.pathname),
  new NetworkFirst({
    // It writes to none, and reads the class's own.
    cacheName: PAGES_CACHE,
    networkTimeoutSeconds: WEAK_SIGNAL_SECONDS,
    plugins: [
      {
        cacheWillUpdate: async () => null,
        cachedResponseWillBeUsed: ({ request }) => classCopy(request.url),
        fetchDidSucceed: async ({ request, response }) =>
          (response.status >= 502 && (await classCopy(request.url))) || response,
      },
    ],
  }),
);

// A class's faces stay out of the browser's own cache, which signing out cannot empty.
registerRoute(
  ({ request, url, sameOrigin }) =>
    sameOrigin &&
    request.destination === "image" &&
    CLASS_PICTURES.test(url.pathname) &&
    classOf(request.referrer) !== undefined,
  async ({ request }) =>
    (await classCopy(request.referrer, request.url)) ?? fetch(request.url, { cache: "no-store" }),
);

registerRoute(
  ({ request, url, sameOrigin }) =>
    sameOrigin && (request.mode === "navigate" ? SAVED_PAGES : SAVED_DATA).test(url.pathname),
  new NetworkFirst({
    cacheName: PAGES_CACHE,
    networkTimeoutSeconds: WEAK_SIGNAL_SECONDS,
    matchOptions: { ignoreSearch: true, ignoreVary: true },
    plugins: [
      {
        // Pages choose what is saved; merely visiting a program does not save it.
        cacheWillUpdate: async () => null,
        fetchDidSucceed: async ({ request, response }) =>
          (response.status >= 502 && (await savedCopy(request.url))) || response,
      },
    ],
  }),
);

// A saved figure shows at once on a weak signal, and is renewed behind it.
registerRoute(
  ({ request, url, sameOrigin }) =>
    sameOrigin && request.destination === "image" && url.pathname.startsWith("/figures/"),
  new StaleWhileRevalidate({
    cacheName: FIGURES_CACHE,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        // Pages choose which are saved.
        cacheWillUpdate: async ({ request, response }) =>
          response.ok && (await savedCopy(request.url, FIGURES_CACHE)) ? response : null,
      },
    ],
  }),
);

// An installed app has no back button, so the browser's own error page would be a dead end.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && !url.pathname.startsWith("/api/"),
  new NetworkOnly(),
);

setCatchHandler(async ({ request, url }) => {
  if (request.mode !== "navigate") return Response.error();
  if (url.pathname === "/" && (await savedCopy("/dashboard")))
    return Response.redirect("/dashboard");
  return (await caches.match(NOTICE_PAGE, { ignoreVary: true })) ?? Response.error();
});

function classOf(pageUrl: string) {
  return pageUrl ? CLASS_PAGE.exec(new URL(pageUrl).pathname)?.[1] : undefined;
}

/** A class's saved page, or one of its pictures. */
function classCopy(pageUrl: string, url = new URL(pageUrl).pathname) {
  return savedForClass(Number(classOf(pageUrl)), url);
}

function savedCopy(url: string, cacheName = PAGES_CACHE) {
  return caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
}
