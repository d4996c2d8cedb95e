// Registers the service worker for offline use, and moves to a new release when that cannot hurt.
//
// The browser installs a new release in the background, and its service worker then waits. The page
// tells that worker to take over, and reloads once it has. It does so unasked only if all play is
// saved, no sheet is open, and the page is hidden or has not been touched.
//
// For example, a release arrives in the middle of a game. The player gets a notice that offers the
// update, and puts it off. When they later switch to another tab, this one updates out of sight.

import { allSaved } from "../../saves/saves";
import { root } from "../dom";
import { notify, warn, withdraw } from "../notices";
import { currentSheet } from "../slips";
import { message } from "../text";
import type { Told } from "../wording";
import type { Fault, News, Order } from "./messages";

const TAKE_OVER_MS = 3000;
const WORKER_START_MS = 400;
const RELOADS = 3;

/** Whether the player has clicked, touched or typed since the page loaded. */
let touched = false;
let warned = false;

/**
 * Register the service worker, and from then on watch for new releases and move to them. `loading`
 * resolves when the page has fetched the last of its own files.
 */
export async function startUpdates(loading: Promise<void>): Promise<void> {
  // A change of release waits out the page's last requests, which could stall it: see `unstick`.
  const loaded = loading.then(() => new Promise((done) => setTimeout(done, WORKER_START_MS)));
  const workers = navigator.serviceWorker;
  workers?.addEventListener("message", hear);
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  // Whether a service worker serves this page. On a first visit none does yet.
  let controlled = Boolean(workers.controller);
  // Whether another release has taken over, so that this page needs a reload.
  let outdated = false;
  // Whether the update is to go ahead at once, as when the player has asked for it.
  let asked = false;

  // Take the next step towards a new release, if there is one: offer it, activate it or reload.
  const advance = async () => {
    if (!asked && !outdated) await loaded;
    const waiting = controlled ? registration.waiting : null;
    if (!waiting && !outdated) return;
    withdraw("offline");
    if (!asked && !(await isSafeToReload())) {
      notify("update", message("update-ready"), [
        [message("update-later"), () => {}],
        [message("update-now"), update],
      ]);
    } else if (outdated) location.reload();
    else {
      tell(waiting, "take over");
      setTimeout(unstick, TAKE_OVER_MS);
    }
  };
  // Reload if the new release is still waiting. Chrome shelves the change if a request wakes the
  // old worker as it stops, and a reload resumes it.
  const unstick = async () => {
    const reloads: number = history.state?.reloads ?? 0;
    const allowed = asked || (reloads < RELOADS && (await isSafeToReload()));
    if (!allowed || !registration.waiting) return;
    history.replaceState({ reloads: reloads + 1 }, "");
    location.reload();
  };
  const update = async () => {
    await allSaved();
    asked = true;
    await advance();
  };
  const watch = () => registration.installing?.addEventListener("statechange", advance);
  const refresh = () => {
    tell(workers.controller, "tidy");
    registration.update().catch(() => {});
  };

  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    withdraw("offline");
    void advance();
  });
  workers.addEventListener("message", ({ data }: MessageEvent<News>) => {
    if (data.type !== "outdated" || !controlled || outdated) return;
    outdated = true;
    void advance();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void advance();
    else refresh();
  });
  // A page in the back-forward cache cannot answer when the service worker asks which release it
  // runs, so its files may have been cleared.
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted || !controlled) return;
    const kept = await Promise.all(ownFiles().map((file) => caches.match(file)));
    if (kept.every(Boolean)) return;
    outdated = true;
    await update();
  });
  watch();
  // The browser's own look for a release may have failed before this page was listening.
  if (controlled) refresh();
  await advance();
}

/** Note the player's first input, after which a page that is in view is not reloaded unasked. */
export function watchForInput(): void {
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (touched = true), { capture: true, once: true });
  }
}

/** Send an order to a service worker, if there is one. */
function tell(worker: ServiceWorker | null, order: Order): void {
  worker?.postMessage(order);
}

/**
 * Answer the service worker's roll call, or warn the player, once, that a file would not install.
 */
function hear({ data, ports }: MessageEvent<News>): void {
  if (data.type === "roll call") ports[0]?.postMessage(ownFiles());
  if (data.type === "fault" && !warned) {
    warned = true;
    warn("offline", describe(data));
  }
}

/**
 * Return three addresses that identify this page's release: its script, worker and stylesheet.
 * Every other asset's name goes into the hash of one of these.
 */
function ownFiles(): string[] {
  const worker = new URL(root.dataset.worker ?? "", location.href).href;
  const style = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href ?? "";
  return [import.meta.url, worker, style];
}

/**
 * Return the message that tells the player which file stopped an update or offline use, and why.
 */
function describe({ file, cause, updating }: Fault): Told {
  return updating
    ? message("update-failed", { file, cause })
    : message("offline-failed", { file, cause });
}

/** Return whether a reload now would interrupt nothing and lose nothing. */
async function isSafeToReload(): Promise<boolean> {
  const saved = await allSaved();
  return saved && (document.hidden || !touched) && !currentSheet();
}
