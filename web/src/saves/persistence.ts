// Asks the browser not to evict the saves. If it will not promise that, offers a way to keep them.

import { on } from "../page/intents";
import { browserKind, isInstalled } from "../shell/device";
import { type Action, notify } from "../shell/notices";
import { message } from "../shell/text";
import { exportFile } from "./backup";
import { recall, remember } from "./local-storage";
import { logSize } from "./results";

// How many finished games make a warning worthwhile. Safari evicts after seven idle days, and other
// browsers only when the disk is full.
const WORTH_KEEPING = { iphone: 1, mac: 1, other: 5 };

let installing: (Event & { prompt(): void }) | undefined;
addEventListener("beforeinstallprompt", (event) => {
  installing = event as typeof installing;
});

/** Check that the saves are safe from eviction: now, after each result, and after an install. */
export function startPersistence(): void {
  on("write", ({ log }) => log?.length && void protect());
  addEventListener("appinstalled", () => {
    remember("asked-to-persist", undefined);
    void protect();
  });
  void protect();
}

/**
 * Ask the browser to keep the saves. If they are still at risk and worth keeping, warn the player,
 * once ever, and offer a backup and, where possible, to install the app.
 */
async function protect(): Promise<void> {
  const [games, browser] = [await logSize(), browserKind()];
  if (!games) return;
  const isPromised = await isPersistent(games).catch(() => false);
  // Older Safari makes the promise, and erases an idle site anyway. It spares an installed app.
  const isSafe = browser === "other" ? isPromised : isInstalled();
  if (isSafe || games < WORTH_KEEPING[browser] || recall("offered-to-keep")) return;
  remember("offered-to-keep", true);
  const backUp = async () => notify("keep", await exportFile());
  const install: Action[] = installing
    ? [[message("keep-install"), () => installing?.prompt()]]
    : [];
  const actions: Action[] = [...install, [message("keep-backup"), backUp]];
  notify("keep", message("keep-warning", { browser }), actions, () => {});
}

/**
 * Return whether the browser promises to keep the saves, asking for that promise if it is due.
 *
 * Browsers grant it to a site that is installed or much used, and Firefox asks the player. So it is
 * asked for again after an install, and whenever the number of games has doubled.
 */
async function isPersistent(games: number): Promise<boolean> {
  if (await navigator.storage.persisted()) return true;
  const asked = recall<{ games: number; installed: boolean }>("asked-to-persist");
  if (asked?.installed === isInstalled() && games < 2 * asked.games) return false;
  remember("asked-to-persist", { games, installed: isInstalled() });
  return navigator.storage.persist();
}
