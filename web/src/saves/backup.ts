// Work on all the saves at once: exporting them to a JSON file, importing one, and resetting.

import { query, send } from "../page/intents";
import { toPython } from "../page/json";
import type { Imported, LogOutcome, Reset, Text } from "../page/protocol";
import { message } from "../shell/text";
import { inWorker, type Job, type Progress, recount } from "./log-client";
import { logSize, wholeLog } from "./results";
import { settle } from "./saves";

const LARGEST_FILE = 50_000_000;

let busy = false;

/** Return whether an export, import or reset is running. */
export const isBusy = () => busy;

/**
 * Run this work, or do nothing if other such work is running. That keeps a reset from overtaking
 * the backup that was started before it.
 */
export async function unlessBusy(work: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  await work().finally(() => {
    busy = false;
  });
}

/** Download a backup of all the saves, and return a message that says what was exported. */
export async function exportFile(onProgress?: Progress): Promise<Text | undefined> {
  // A recount sets aside any damaged result, for which an import would refuse the whole file.
  if (await logSize()) await recount(onProgress);
  const { log, aside, games } = await wholeLog();
  const made = query({ type: "export", logged: games });
  if (!made) return undefined;
  const file = new Blob([toPython({ ...made.head, log, aside })], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: made.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return made.news;
}

/** Merge a backup file into the saves. Return what was imported, or why the file was refused. */
export async function importFile(
  file: File,
  onProgress: Progress,
): Promise<{ imported?: Imported; error?: Text }> {
  if (file.size > LARGEST_FILE) return { error: [message("fault-file-large")] };
  const { union, error } = await changeLog(
    { file, keys: query({ type: "open_keys" }) },
    onProgress,
  );
  return union ? send({ type: "imported", union }) : { error };
}

/**
 * Erase the results that a reset covers. Return the reason if it fails, and otherwise undefined.
 */
export async function resetLog(reset: Reset, onProgress: Progress): Promise<Text | undefined> {
  const { error } = await changeLog({ reset }, onProgress);
  if (!error) send({ type: "was_reset", reset });
  return error;
}

/** Have the log worker do a job, and then reread the saves. A job is done whole or not at all. */
async function changeLog(job: Job, onProgress: Progress): Promise<LogOutcome> {
  const outcome = await inWorker(job, onProgress);
  // Another tab may have been played in meanwhile.
  await settle();
  return outcome;
}
