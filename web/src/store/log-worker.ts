// Gives `canfield.app.log_worker` what it asks for and stores what it writes, in one transaction.
import { toPython } from "../bridge/json";
import type { Batch, Begin, Entry, LogReply } from "../bridge/protocol";
import type { Python } from "../bridge/python";
import { startWorkersPython } from "../bridge/workers";
import {
  apply,
  entriesOf,
  inTransaction,
  stateIn,
  type Transaction,
  withDatabase,
} from "./database";
import { failure, type Job, type LogMessage, type Outcome } from "./log-messages";
import { nextRevision } from "./revisions";

const BATCH = 250;

/** Thrown, so that the transaction is undone. */
class Refusal {
  constructor(readonly outcome: Outcome) {}
}

const tell = (message: LogMessage) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  tell({ outcome: await run(data).catch(explain) });
});

async function run({ file, reset }: Job): Promise<Outcome> {
  const content = file ? JSON.parse(new FileReaderSync().readAsText(file)) : undefined;
  const python = await startWorkersPython("canfield.app.log_worker");
  const work = (transaction: Transaction) => feed(python, transaction, content, reset);
  return withDatabase((database) => inTransaction(database, work), 1);
}

async function feed(
  python: Python,
  transaction: Transaction,
  content: unknown,
  reset: Job["reset"],
): Promise<Outcome> {
  const [state, log] = [transaction.objectStore("state"), transaction.objectStore("log")];
  const { records, revision } = await stateIn(state);
  const listed = (content as { log?: unknown } | null)?.log;
  const results: unknown[] = Array.isArray(listed) ? listed : [];
  const size = (await log.count()) + results.length;
  let [last, taken, done]: [Entry | undefined, number, number] = [undefined, 0, 0];

  let step: Begin | Batch = { type: "begin", records, ...(reset && { reset }) };
  if (content !== undefined) step.head = results.length ? { ...content, log: [] } : content;
  for (;;) {
    const {
      error,
      write = {},
      wants,
      keys,
      outcome,
    }: LogReply = JSON.parse(python(toPython(step)));
    if (error) throw new Refusal({ error });
    await apply(transaction, write);
    if (!wants) {
      // The totals are only a cache, so counting them afresh is nothing for a tab to catch up on.
      if (outcome?.imported || reset) await state.put(nextRevision(revision), "revision");
      return outcome ?? {};
    }
    let batch: unknown[] = [];
    if (wants === "log") {
      const entries = await entriesOf(log, BATCH, last);
      [batch, last] = [entries, entries.at(-1)];
    } else if (wants === "file") {
      batch = results.slice(taken, taken + BATCH);
      taken += BATCH;
    }
    done += batch.length;
    tell({ progress: done / (size || 1) });
    if (keys) batch = await Promise.all(keys.map((key) => log.get(key)));
    step = { type: wants, batch };
  }
}

function explain(error: unknown): Outcome {
  if (error instanceof Refusal) return error.outcome;
  if (error instanceof SyntaxError) return failure("fault-not-json");
  if (!(error instanceof DOMException)) return failure("fault-importer");
  if (error.name === "QuotaExceededError") return failure("fault-no-room");
  const unreadable = error.name === "NotReadableError" || error.name === "NotFoundError";
  return unreadable ? failure("fault-file-unreadable") : failure("fault-storage");
}
