// The service worker's globals. TypeScript cannot load its own types for them beside the page's.
import type { News } from "./messages";

/** An open page of the site, as the service worker sees it. */
export interface Tab {
  url: string;
  postMessage(message: News, ports?: MessagePort[]): void;
}

/** An event of the service worker, which `waitUntil` can keep alive until some work is done. */
type Extendable = MessageEvent & {
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(rule: object): Promise<void>;
};

interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Extendable) => void): void;
}

export const scope = self as unknown as Scope;

/** Return the site's open tabs, including those that this service worker does not control. */
export async function openTabs(): Promise<Tab[]> {
  const all = await scope.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(scope.registration.scope));
}
