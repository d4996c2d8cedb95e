// Work on the whole log, which a worker does: counting it afresh, importing or resetting.

import { send } from "../bridge/intents";
import { root } from "../shell/dom";
import { notify } from "../shell/notices";
import { failure, type Job, type LogMessage, type Outcome } from "./log-messages";

export type Progress = (share: number) => void;

export async function inWorker(job: Job, onProgress?: Progress): Promise<Outcome> {
  const worker = new Worker(root.dataset.logWorker ?? "");
  const end = () => worker.terminate();
  // Frozen with a page that is kept for the Back button, it would lock out the next visit.
  addEventListener("pagehide", end);
  const outcome = await new Promise<Outcome>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<LogMessage>) => {
      if (data.outcome) resolve(data.outcome);
      else onProgress?.(data.progress ?? 0);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(failure("fault-importer"));
    };
    worker.postMessage(job);
  });
  removeEventListener("pagehide", end);
  end();
  if (outcome.notice) notify("engine", outcome.notice);
  return outcome;
}

let counting: Promise<void> | undefined;

/** If this fails the totals stay out of step with the log, and the next look tries again. */
export function recount(): Promise<void> {
  counting ??= inWorker({}).then(({ totals }) => {
    counting = undefined;
    if (totals) send({ type: "counted", totals });
  });
  return counting;
}
