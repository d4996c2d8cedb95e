// Finds out why a file would not install, and tells the tabs if the host is the cause.
import type { Fault } from "./messages";
import { openTabs, scope } from "./scope";

const NOT_SERVED = [403, 404, 410];

/** Tell the open tabs that a file failed to install, if the host has lost or altered it. */
export async function reportFault(request: Request): Promise<void> {
  const cause = await causeOf(request).catch(() => undefined);
  if (!cause) return;
  const file = request.url.slice(scope.registration.scope.length);
  const updating = Boolean(scope.registration.active);
  for (const tab of await openTabs()) tab.postMessage({ type: "fault", file, cause, updating });
}

/**
 * Return "missing" or "altered" if the host is why a file failed, and otherwise undefined. A wrong
 * hash and a dropped connection raise the same error, so this fetches the file again.
 */
async function causeOf({ url, integrity }: Request): Promise<Fault["cause"] | undefined> {
  // "reload" also replaces a bad copy in the browser's own cache, ready for the next attempt.
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok) return NOT_SERVED.includes(response.status) ? "missing" : undefined;
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return integrity === `sha256-${hash}` ? undefined : "altered";
}
