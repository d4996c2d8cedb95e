// Feeds the log to Python in batches: to count it afresh, or to merge a file into it.
import { send } from "../engine";
import type { Intent, Records, Reply } from "../protocol";
import { batches, logBatches, save } from "./saves";

const BATCH = 250;

let queue: Promise<unknown> = Promise.resolve();

/** Python keeps one count at a time. */
function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Send an intent, then let the page breathe. */
async function step(intent: Intent): Promise<Reply> {
  const reply = send(intent);
  if (reply.error) throw new Error(reply.error);
  await new Promise((resolve) => setTimeout(resolve));
  return reply;
}

async function countLog(): Promise<void> {
  await step({ type: "recount" });
  for await (const entries of logBatches(BATCH)) await step({ type: "count", entries });
}

async function total(): Promise<Reply> {
  let reply = await step({ type: "counted" });
  do reply = await step({ type: "total" });
  while (reply.more);
  return reply;
}

/** If this fails the tally stays out of step with the log, and the next look tries again. */
export function recount(): Promise<unknown> {
  return inTurn(() => countLog().then(total)).catch(() => {});
}

/** Returns what was done, in words. Throws the cause if the file is bad, having changed nothing. */
export function merge(file: unknown, progress: (share: number) => void): Promise<string> {
  return inTurn(async () => {
    const { log } = (file ?? {}) as { log?: unknown };
    const results = Array.isArray(log) ? log : [];
    await countLog();
    await step({ type: "import", file: results.length ? { ...(file as object), log: [] } : file });
    const kept: Records = {};
    let read = 0;
    for (const batch of batches(results, BATCH)) {
      const { keep = [] } = await step({ type: "merge", results: batch });
      for (const [index, key] of keep.entries()) if (key) kept[key] = batch[index];
      read += batch.length;
      progress(read / results.length);
    }
    const { imported = "" } = await total();
    save({ log: kept });
    return imported;
  });
}
