// The other tabs: which are alive, which one is the writer, and word of their writes.
//
// The writer is the visible tab that was last played in. It alone stores the clock and repairs, so
// an idle tab writes nothing. On plain http there are no Web Locks: every tab then counts as
// closed, and as the writer until it hears from another. That costs merges, but loses nothing.
import { thisTab } from "./revisions";

const ALIVE = "canfield-tab-";
const WRITER = "canfield-writer";

const locks: LockManager | undefined = navigator.locks;
const channel = new BroadcastChannel("canfield");
let writer = false;
let resign = () => {};
let changed = () => {};

export const isWriter = () => writer;

/** `onChange` hears when there may be something new to read, or to store. */
export function startTabs(onChange: () => void): void {
  changed = onChange;
  locks?.request(ALIVE + thisTab, () => new Promise(() => {})).catch(() => {});
  channel.addEventListener("message", () => {
    if (!locks) writer = false;
    onChange();
  });
  addEventListener("storage", ({ key }) => key?.startsWith("canfield-journal") && onChange());
  standForWriter();
}

export function tellTabs(): void {
  channel.postMessage("saved");
}

export async function liveTabs(): Promise<Set<string>> {
  const { held = [] } = (await locks?.query().catch(() => {})) ?? {};
  const names = held.map(({ name = "" }) => name).filter((name) => name.startsWith(ALIVE));
  return new Set(names.map((name) => name.slice(ALIVE.length)));
}

/** The player has acted here. */
export function becomeWriter(): void {
  if (!writer) standForWriter(true);
}

/** Join the queue for the lock, or with `steal` take it at once. A hidden tab gives it up. */
export function standForWriter(steal = false): void {
  resign();
  writer = !document.hidden && (steal || !locks);
  if (document.hidden || !locks) return;
  const term = new AbortController();
  const over = new Promise((end) => term.signal.addEventListener("abort", end));
  resign = () => term.abort();
  const serve = () => {
    if (!term.signal.aborted && !writer) {
      writer = true;
      changed();
    }
    return over;
  };
  locks.request(WRITER, steal ? { steal } : { signal: term.signal }, serve).catch(({ name }) => {
    if (term.signal.aborted) return;
    // Another tab has taken it, or else this page is denied locks, as it is denied storage.
    if (name === "AbortError") standForWriter();
    else writer = true;
  });
}
