// Everything as one JSON file, out and in.

import { send } from "../bridge/intents";
import { toPython } from "../bridge/json";
import type { Imported } from "../bridge/protocol";
import { today } from "../shell/clock";
import { inWorker, recount } from "./log-client";
import { logSize, wholeLog } from "./results";
import { catchUp, settle } from "./saves";
import { tellTabs } from "./tabs";

const LARGEST_FILE = 50_000_000;

/** Returns what was done, in words. */
export async function exportFile(): Promise<string> {
  // That sets aside any damaged result, for which an import would refuse the whole file.
  if (await logSize()) await recount();
  const { log, aside, whole } = await wholeLog();
  const made = send({ type: "export", logged: whole ? log.length : null, today: today() }).export;
  if (!made) throw new Error("the game has not started");
  const file = new Blob([toPython({ ...made.head, log, aside })], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: made.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return made.news;
}

/** Throws the cause if it cannot be done whole, having changed nothing. */
export async function importFile(
  file: File,
  onProgress: (share: number) => void,
): Promise<Imported> {
  if (file.size > LARGEST_FILE) throw new Error("the file is over 50 MB");
  if (!(await settle())) throw new Error("this browser’s storage cannot be written to");
  const { imported } = await inWorker({ file }, onProgress);
  tellTabs();
  await catchUp();
  return imported as Imported;
}
