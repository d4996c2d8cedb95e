// Hands Python's writes and look-ups to storage, and tells the player when that goes wrong.

import { latest, on, onAny, query, send } from "../page/intents";
import { notify, warn, withdraw } from "../shell/notices";
import { message } from "../shell/text";
import { abandonDatabase } from "./database";
import { recount } from "./log-client";
import { isOwner } from "./owner";
import { logged, logSize } from "./results";
import { type Outcome, save, stopSaving } from "./saves";
import { takeSnapshot } from "./snapshot";

/** The keys of games whose look-up failed. They are tried again after the next successful save. */
const unanswered = new Set<string>();
let lastOutcome: Outcome = "saved";
let snapshotTimer = 0;

/**
 * Store Python's writes, answer its look-ups, keep the snapshot fresh, and save when the page is
 * hidden. Tell the player if reading the saves has changed the game on the table.
 */
export function startSync(): void {
  let before = latest.view;
  onAny(["write", "chore", "newer"], ({ write, chore, newer }) => {
    if (newer) stopSaving();
    if (write) save(write, !chore);
  });
  on("lookup", (keys) => keys.map(lookUp));
  on("recount", checkTotals);
  onAny(["view", "choose", "settings"], ({ view, choose }) => {
    const moved = view?.deal !== before?.deal || view?.moves !== before?.moves;
    if (choose === false && moved && "ready" in document.documentElement.dataset) {
      notify(
        "tabs",
        lastOutcome === "unopened" ? message("saves-opened") : message("saves-went-on"),
      );
    }
    before = view ?? before;
    clearTimeout(snapshotTimer);
    snapshotTimer = setTimeout(takeSnapshot, 400);
  });
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", ({ persisted }) => {
    pause();
    if (!persisted) return;
    // WebKit freezes a page that it keeps for the Back button, and a transaction frozen with it
    // would lock out the next visit. The journal has the write, and a fresh start picks it up.
    abandonDatabase();
    addEventListener("pageshow", () => location.reload());
  });
}

/** Recount the statistics' totals, which are only a cache, if they do not match the log's size. */
async function checkTotals(): Promise<void> {
  if (query({ type: "out_of_step", logged: await logSize() })) await recount();
}

/** Save the game's clock, if this tab is the owner, and the snapshot, as the page is hidden. */
function pause(): void {
  if (isOwner()) send({ type: "pause" });
  takeSnapshot();
}

/** Look for a game in the log, and tell Python if it already has a result. */
async function lookUp(key: string): Promise<void> {
  unanswered.delete(key);
  const found = await logged(key).catch(() => void unanswered.add(key));
  if (found) send({ type: "logged", key });
}

/**
 * Warn the player of a new problem with saving. After a successful save, remove the warning and try
 * the failed look-ups again.
 */
export function tellOutcome(outcome: Outcome): void {
  if (outcome === "saved") {
    withdraw("storage");
    for (const key of [...unanswered]) void lookUp(key);
  } else if (outcome !== lastOutcome) warn("storage", message(`storage-${outcome}`));
  lastOutcome = outcome;
}
