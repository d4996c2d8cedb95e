// Everything as one JSON file, out and in.

import { query } from "../bridge/intents";
import { toPython } from "../bridge/json";
import type { Message } from "../bridge/protocol";
import { inWorker, recount } from "./log-client";
import { failure, type Outcome } from "./log-messages";
import { logSize, wholeLog } from "./results";
import { catchUp, settle } from "./saves";
import { tellTabs } from "./tabs";

const LARGEST_FILE = 50_000_000;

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

/** If it cannot be done whole, nothing is changed. */
export async function importFile(
  file: File,
  onProgress: (share: number) => void,
): Promise<Outcome> {
  if (file.size > LARGEST_FILE) return failure("fault-file-large");
  if (!(await settle())) return failure("fault-storage");
  const outcome = await inWorker(file, onProgress);
  tellTabs();
  await catchUp();
  return outcome;
}
