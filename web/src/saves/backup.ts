// Work on everything at once: a JSON file out or in, and a reset.

import { query, send } from "../page/intents";
import { toPython } from "../page/json";
import type { Imported, LogOutcome, Reset, Text } from "../page/protocol";
import { message } from "../shell/text";
import { inWorker, type Job, type Progress, recount } from "./log-client";
import { logSize, wholeLog } from "./results";
import { settle } from "./saves";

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
export async function exportFile(onProgress?: Progress): Promise<Text | undefined> {
  // That sets aside any damaged result, for which an import would refuse the whole file.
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

/** Returns why nothing was reset, if that is so. */
export async function resetLog(reset: Reset, onProgress: Progress): Promise<Text | undefined> {
  const { error } = await changeLog({ reset }, onProgress);
  if (!error) send({ type: "was_reset", reset });
  return error;
}

/** If it cannot be done whole, nothing is changed. */
async function changeLog(job: Job, onProgress: Progress): Promise<LogOutcome> {
  const outcome = await inWorker(job, onProgress);
  // Another tab may have been played in meanwhile.
  await settle();
  return outcome;
}
