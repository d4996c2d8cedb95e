// Offline use, and moving to a new release at a moment when it cannot hurt.
import { notify } from "./notices";
import { allSaved } from "./store/saves";

let touched = false;

export async function startUpdates(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  let controlled = Boolean(workers.controller);
  let outdated = false;
  let asked = false;

  const advance = async () => {
    const waiting = controlled ? registration.waiting : null;
    if (!waiting && !outdated) return;
    if (!asked && !(await quiet())) {
      notify("update", "A new version of Canfield is ready.", { Later: () => {}, Update: update });
    } else if (outdated) location.reload();
    else waiting?.postMessage("take over");
  };
  const update = async () => {
    await allSaved();
    asked = true;
    await advance();
  };
  const watch = () => registration.installing?.addEventListener("statechange", advance);

  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    void advance();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void advance();
    else registration.update().catch(() => {});
  });
  watch();
  await advance();
}

export function watchForInput(): void {
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => (touched = true), { capture: true, once: true });
  }
}

/** A reload now would interrupt nothing and lose nothing. */
async function quiet(): Promise<boolean> {
  const saved = await allSaved();
  return saved && (document.hidden || !touched) && !document.querySelector("dialog[open]");
}
