// Runs one job of `canfield.app.log_worker`, inside one transaction.
import { toPython } from "../bridge/json";
import type { Entry, LogJob, LogMessage, LogOutcome, LogStep } from "../bridge/protocol";
import { type Python, startPython } from "../bridge/python";
import {
  apply,
  entriesOf,
  inTransaction,
  stateIn,
  type Transaction,
  withDatabase,
} from "./database";
import { nextRevision } from "./revisions";

const BATCH = 250;

const tell = (message: LogMessage) => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<LogJob>) => {
  run(data).then(
    (outcome) => tell({ outcome }),
    (error) => tell({ failed: cause(error) }),
  );
});

async function run({ file }: LogJob): Promise<LogOutcome> {
  const content = file && parsed(file);
  const python = await startPython("canfield.app.log_worker");
  return withDatabase(
    (database) => inTransaction(database, (transaction) => feed(python, transaction, content)),
    1,
  );
}

function parsed(file: File): unknown {
  const text = new FileReaderSync().readAsText(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("the file is not JSON, or is cut short");
  }
}

async function feed(
  python: Python,
  transaction: Transaction,
  content: unknown,
): Promise<LogOutcome> {
  const [state, log] = [transaction.objectStore("state"), transaction.objectStore("log")];
  const { records, revision } = await stateIn(state);
  const listed = (content as { log?: unknown } | null)?.log;
  const results: unknown[] = Array.isArray(listed) ? listed : [];
  const head = results.length ? { ...(content as object), log: [] } : content;
  const size = (await log.count()) + results.length;
  let [last, taken, done]: [Entry | undefined, number, number] = [undefined, 0, 0];

  const begin = { type: "begin", records, now: Date.now(), seed: Date.now() };
  let step: object = content === undefined ? begin : { ...begin, head };
  for (;;) {
    const { error, write = {}, wants, outcome }: LogStep = JSON.parse(python(toPython(step)));
    if (error) throw new Error(error);
    await apply(transaction, write);
    if (outcome) {
      // The totals are only a cache, so counting them afresh is nothing for a tab to catch up on.
      if (outcome.imported) await state.put(nextRevision(revision), "revision");
      return outcome;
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
    step = { type: wants, batch };
  }
}

function cause(error: unknown): string {
  if (!(error instanceof DOMException)) return String((error as Error)?.message ?? error);
  if (error.name === "QuotaExceededError") return "this browser’s storage has no room for it";
  return error.name === "NotReadableError" || error.name === "NotFoundError"
    ? "the file could not be read"
    : "this browser’s storage failed";
}
