// Has a worker go through the whole log of results: to count it afresh, import into it or reset it.
import { on, send } from "../page/intents";
import type { LogJob, LogOutcome } from "../page/protocol";
import { root } from "../shell/dom";
import { notify } from "../shell/notices";
import { message } from "../shell/text";
import { settle } from "./saves";

/**
 * Work for the log worker: an import if it has a file, a reset if it has one, or else a recount.
 */
export type Job = LogJob & { file?: File };
/** A function that is told how much of the work is done, from 0 to 1. */
export type Progress = (share: number) => void;

let resultsWritten = 0;
on("write", ({ log = [] }) => {
  resultsWritten += log.length;
});

/** Run a job in a new log worker, give Python the new totals, and return the job's outcome. */
export async function inWorker(job: Job, onProgress?: Progress): Promise<LogOutcome> {
  const before = resultsWritten;
  if (!(await settle())) return { error: [message("fault-storage")] };
  const worker = new Worker(root.dataset.logWorker ?? "");
  const end = () => worker.terminate();
  // A worker that was frozen with a page kept for the Back button would lock out the next visit.
  addEventListener("pagehide", end);
  const outcome = await new Promise<LogOutcome>((resolve) => {
    worker.onmessage = ({ data }) =>
      typeof data === "number" ? onProgress?.(data) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ error: [message("fault-importer")] });
    };
    worker.postMessage(job);
  });
  removeEventListener("pagehide", end);
  end();
  if (outcome.notice) notify("engine", outcome.notice);
  // A game that ended meanwhile may be missing from these totals.
  if (outcome.tally && resultsWritten !== before) await inWorker({});
  else if (outcome.tally) send({ type: "counted", tally: outcome.tally });
  return outcome;
}

let counting: Promise<unknown> | undefined;

/**
 * Count the statistics' totals afresh from the log, or join a recount that is running. If it fails,
 * the totals stay out of step with the log, and the next check of them tries again.
 */
export function recount(onProgress?: Progress): Promise<unknown> {
  counting ??= inWorker({}, onProgress).finally(() => {
    counting = undefined;
  });
  return counting;
}
