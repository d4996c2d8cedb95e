// Fetches again any file of this release that the browser has cleared from the cache.
import type { PrecacheController } from "workbox-precaching";

/** Fetch and cache each file of the release that the cache lacks, ignoring any that fail. */
export async function refillCache(release: PrecacheController, event: Event): Promise<void> {
  const cache = await caches.open(release.strategy.cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...release.getURLsToCacheKeys()].filter(([, cacheKey]) => !kept.has(cacheKey));
  // Given a file's hash, Workbox stores what it fetches. Any that fails is tried on the next visit.
  const fetches = missing.map(([url, cacheKey]) => {
    const params = { cacheKey, integrity: release.getIntegrityForCacheKey(cacheKey) };
    const request = new Request(url, { cache: "no-cache" });
    return Promise.all(release.strategy.handleAll({ event, request, params } as never));
  });
  await Promise.allSettled(fetches);
}
