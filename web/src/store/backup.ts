// Work on everything at once: a JSON file out or in, and a reset.

import { query } from "../bridge/intents";
import { toPython } from "../bridge/json";
import type { Message } from "../bridge/protocol";
import { inWorker, type Progress, recount } from "./log-client";
import { failure, type Job, type Outcome } from "./log-messages";
import { logSize, wholeLog } from "./results";
import { catchUp, settle } from "./saves";
import { tellTabs } from "./tabs";

const LARGEST_FILE = 50_000_000;

let busy = false;

export const isBusy = () => busy;

/** One at a time, so that a reset cannot overtake its backup. */
export async function alone(work: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  await work().finally(() => {
    busy = false;
  });
}

/** Returns what was done. */
export async function exportFile(): Promise<Message | undefined> {
  // That sets aside any damaged result, for which an import would refuse the whole file.
  if (await logSize()) await recount();
  const { log, aside, whole } = await wholeLog();
  const made = query({ type: "export", logged: whole ? log.length : null });
  if (!made) return undefined;
  const file = new Blob([toPython({ ...made.head, log, aside })], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: made.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return made.news;
}

export async function importFile(file: File, onProgress: Progress): Promise<Outcome> {
  return file.size > LARGEST_FILE ? failure("fault-file-large") : changeLog({ file }, onProgress);
}

/** If it cannot be done whole, nothing is changed. */
export async function changeLog(job: Job, onProgress?: Progress): Promise<Outcome> {
  if (!(await settle())) return failure("fault-storage");
  const outcome = await inWorker(job, onProgress);
  tellTabs();
  await catchUp();
  return outcome;
}
