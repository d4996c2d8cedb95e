// The service worker, which caches a whole release for offline use. The worker of a new release
// waits until a page lets it take over: see shell/offline/updates.ts.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { reportFault } from "./shell/offline/faults";
import type { Order } from "./shell/offline/messages";
import { refillCache } from "./shell/offline/missing-files";
import { clearOldFiles } from "./shell/offline/old-files";
import { scope } from "./shell/offline/scope";

/** Every file of this release, with its hash. build/site.mjs fills it in. */
declare const PRECACHE: PrecacheEntry[];

const release = new PrecacheController({
  plugins: [
    /** Tell the tabs why a file could not be fetched, if that happened while installing. */
    {
      async handlerDidError({ request, event }) {
        if (event.type === "install") await reportFault(request);
        return undefined;
      },
    },
  ],
});
release.addToCacheList(PRECACHE);

registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] }));
// What a tab of an earlier release asks for is in the same cache, though not on this one's list.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope.registration.scope}assets/`),
  release.strategy,
);

scope.addEventListener("install", release.install);
// Where it can, the browser takes assets from the cache itself, which is quicker than asking here.
scope.addEventListener("install", (event) => {
  const condition = { urlPattern: `${scope.registration.scope}assets/*` };
  event.addRoutes?.({ condition, source: { cacheName: release.strategy.cacheName } });
});
// Workbox's own `activate` is left out: it would delete the files that other tabs still run on.
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (event) => {
  const order: Order = event.data;
  if (order === "take over") void scope.skipWaiting();
  if (order === "tidy") {
    const work = [clearOldFiles(release), refillCache(release, event)];
    event.waitUntil(Promise.all(work).then(() => event.ports[0]?.postMessage("done")));
  }
});
