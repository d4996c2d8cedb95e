// Offline use, and moving to a new release at a moment when it cannot hurt.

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

let touched = false;
let warned = false;

export async function startUpdates(loading: Promise<void>): Promise<void> {
  // A change of release waits out the page's last requests, which could stall it: see `unstick`.
  const loaded = loading.then(() => new Promise((done) => setTimeout(done, WORKER_START_MS)));
  const workers = navigator.serviceWorker;
  workers?.addEventListener("message", hear);
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  let controlled = Boolean(workers.controller);
  let outdated = false;
  let asked = false;

  const advance = async () => {
    if (!asked && !outdated) await loaded;
    const waiting = controlled ? registration.waiting : null;
    if (!waiting && !outdated) return;
    withdraw("offline");
    if (!asked && !(await quiet())) {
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
  // Chrome shelves the change if a request wakes the old worker as it stops. A reload resumes it.
  const unstick = async () => {
    const reloads: number = history.state?.reloads ?? 0;
    const allowed = asked || (reloads < RELOADS && (await quiet()));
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
  // A page in the back-forward cache misses the roll call, so its files may have been cleared.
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

export function watchForInput(): void {
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (touched = true), { capture: true, once: true });
  }
}

function tell(worker: ServiceWorker | null, order: Order): void {
  worker?.postMessage(order);
}

function hear({ data, ports }: MessageEvent<News>): void {
  if (data.type === "roll call") ports[0]?.postMessage(ownFiles());
  if (data.type === "fault" && !warned) {
    warned = true;
    warn("offline", describe(data));
  }
}

/** Every other asset's name goes into the hash of one of these. */
function ownFiles(): string[] {
  const worker = new URL(root.dataset.worker ?? "", location.href).href;
  const style = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href ?? "";
  return [import.meta.url, worker, style];
}

function describe({ file, cause, updating }: Fault): Told {
  return updating
    ? message("update-failed", { file, cause })
    : message("offline-failed", { file, cause });
}

/** A reload now would interrupt nothing and lose nothing. */
async function quiet(): Promise<boolean> {
  const saved = await allSaved();
  return saved && (document.hidden || !touched) && !currentSheet();
}
