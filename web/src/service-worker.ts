// Keeps one whole release for offline use. A new one waits until a page lets it take over.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const PRECACHE: PrecacheEntry[];
declare const self: EventTarget & {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
