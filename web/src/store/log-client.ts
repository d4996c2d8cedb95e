// Work on the whole log, which a worker does: counting it afresh, or importing a file into it.

import { send } from "../bridge/intents";
import type { LogJob, LogMessage, LogOutcome } from "../bridge/protocol";
import { root } from "../shell/dom";
import { notify } from "../shell/notices";

export function inWorker(job: LogJob, onProgress?: (share: number) => void): Promise<LogOutcome> {
  const worker = new Worker(root.dataset.logWorker ?? "", { type: "module" });
  const visit = new AbortController();
  return new Promise<LogOutcome>((resolve, reject) => {
    worker.onmessage = ({ data: { progress, outcome, failed } }: MessageEvent<LogMessage>) => {
      if (progress !== undefined) onProgress?.(progress);
      if (outcome?.notice) notify("engine", outcome.notice);
      if (outcome) resolve(outcome);
      if (failed) reject(new Error(failed));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the importer could not be started; reload and try again"));
    };
    // Frozen with a page that is kept for the Back button, it would lock out the next visit.
    addEventListener("pagehide", () => worker.terminate(), { signal: visit.signal });
    worker.postMessage(job);
  }).finally(() => {
    visit.abort();
    worker.terminate();
  });
}

let counting: Promise<void> | undefined;

/** If this fails the tally stays out of step with the log, and the next look tries again. */
export function recount(): Promise<void> {
  counting ??= inWorker({})
    .then(({ tally }) => void send({ type: "counted", tally }))
    .catch(() => {})
    .finally(() => {
      counting = undefined;
    });
  return counting;
}
