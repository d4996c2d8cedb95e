// Clears away the files of earlier releases, once no tab can need them.
import type { PrecacheController } from "workbox-precaching";
import { openTabs, scope, type Tab } from "./scope";

const PATIENCE_MS = 2000;

/** Delete the cached files that are not this release's, if every open tab runs this release. */
export async function clearOldFiles(release: PrecacheController): Promise<void> {
  const cache = await caches.open(release.strategy.cacheName);
  const current = new Set(release.getURLsToCacheKeys().values());
  const others = (await cache.keys()).filter(({ url }) => !current.has(url));
  if (!others.length) return;
  const answers = await Promise.all((await openTabs()).map((tab) => runs(tab, current)));
  if (answers.includes(false)) return;
  for (const request of others) {
    // A release on its way in shares this cache, and its files look just like old ones.
    if (scope.registration.installing || scope.registration.waiting) return;
    await cache.delete(request);
  }
}

/** Return whether a tab runs the release with these files. If it runs another, tell the tab so. */
async function runs(tab: Tab, release: Set<string>): Promise<boolean> {
  const files = await filesOf(tab);
  if (files?.every((file) => release.has(file))) return true;
  // A tab that was still loading when this release took over has not heard of it.
  if (files) tab.postMessage({ type: "outdated" });
  return false;
}

/**
 * Ask a tab for the addresses that identify its release. Return undefined if it does not answer in
 * time, as when it is frozen, loading, or too old to know the question.
 */
function filesOf(tab: Tab): Promise<string[] | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PATIENCE_MS);
    tab.postMessage({ type: "roll call" }, [port2]);
  });
}
