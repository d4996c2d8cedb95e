// Keeps Python, storage and the other tabs in step, and says so when it cannot.
import { onReply, send } from "../engine";
import { notify, warn, withdraw } from "../notices";
import type { Records } from "../protocol";
import { recount } from "./log";
import { protectSaves } from "./persistence";
import {
  changedRecords,
  detach,
  logged,
  type Outcome,
  onOutcome,
  reportTrouble,
  save,
} from "./saves";
import { takeSnapshot } from "./snapshot";

const TROUBLE = {
  failed: "Canfield cannot save: this browser’s storage is blocked or full. You can play on.",
  newer:
    "Your saves come from a newer version of Canfield, and are left untouched. This version cannot save; reload online to update.",
};

const tabs = new BroadcastChannel("canfield");
let lastOutcome: Outcome = "saved";
let snapshotTimer = 0;

export function startSync(): void {
  onOutcome(heard);
  reportTrouble();
  onReply(({ write, lookup, newer }, { type }) => {
    if (newer) detach("newer");
    // A page that is frozen in the middle of a transaction would lock out the next one.
    if (write) save(write, type === "pause");
    if (write?.log) protectSaves();
    if (lookup) void logged(lookup).then((found) => found && send({ type: "logged", key: lookup }));
    clearTimeout(snapshotTimer);
    snapshotTimer = setTimeout(takeSnapshot, 400);
  });
  tabs.addEventListener("message", catchUp);
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : catchUp()));
}

export function openSaved(records: Records): void {
  if (send({ type: "open", records }).recount) void recount();
}

function pause(): void {
  send({ type: "pause" });
  takeSnapshot();
}

async function catchUp(): Promise<void> {
  const records = await changedRecords().catch(() => undefined);
  if (records) openSaved(records);
}

function heard(outcome: Outcome): void {
  if (outcome === "saved") {
    tabs.postMessage("saved");
    withdraw("storage");
  } else if (outcome === "conflict") {
    if (!document.hidden)
      notify("tabs", "This game went on in another tab. Here is where it stands.");
    void catchUp();
  } else if (outcome !== lastOutcome) warn("storage", TROUBLE[outcome]);
  lastOutcome = outcome;
}
