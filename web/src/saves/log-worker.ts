// The worker that goes through the whole log of results, for an import, a reset or a recount.
// Python (`canfield.app.saves.log_worker`) makes the decisions, a step at a time, and this file
// stores them. It all happens in one transaction, so a failure changes nothing.
//
// Each result travels as a row: [its key in the log, the result, its number in the imported file].
// A stored result has the number 0, and one from the file has no key yet.
//
// An import, for example, goes like this. "begin" checks the file, apart from its log. "rival"
// compares each of its results with any others that have the same cards. "count" adds up all the
// results in batches, and says which to store or set aside. "finish" returns the new totals.
import { unwrap } from "idb";
import { toPython } from "../page/json";
import type { Counted, LogOutcome, LogRow, Rivalry, Text } from "../page/protocol";
import { startWorkersPython } from "../page/workers";
import { entriesOf, inTransaction } from "./database";
import type { Job } from "./log-client";

/** Runs one step in Python and returns its value, or throws a `Refusal`. */
type Step = <Value>(type: string, fields?: object) => Value;
/** Return a field of a row's result. The result may be damaged, so the field could be anything. */
const fieldOf = ([, result]: LogRow, name: string) => (result as Record<string, unknown>)?.[name];

/** Return whether a row came from the imported file, and not from the database. */
const isFromFile = ([, , numberInFile]: LogRow) => numberInFile > 0;
/** Return a row's result as JSON, for comparing it with another. */
const textOf = ([, result]: LogRow) => toPython([result]);

const BATCH = 200;
const NO_RIVAL: Rivalry = { at: null, better: null };

/** Python's reason for refusing a job. It is thrown, so that the transaction is undone. */
class Refusal {
  constructor(readonly error: Text) {}
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  postMessage(await run(data).catch((error) => ({ error: explain(error) })));
});

/** Do one job from start to finish, and return its outcome. */
async function run({ file, ...job }: Job): Promise<LogOutcome> {
  const starting = startWorkersPython("canfield.app.saves.log_worker");
  const content = file && JSON.parse(new FileReaderSync().readAsText(file));
  const python = await starting;
  const step: Step = (type, fields) => {
    const { value, error } = JSON.parse(python(toPython({ type, ...fields })));
    if (error) throw new Refusal(error);
    return value;
  };
  const listed: unknown[] = Array.isArray(content?.log) ? content.log.splice(0) : [];
  const more = step<unknown[]>("begin", { job, now: Date.now(), head: file ? [content] : [] });
  const arriving = [...listed, ...more].map((result, at): LogRow => [null, result, at + 1]);
  return inTransaction(async (transaction) => {
    const entries = await entriesOf(transaction.objectStore("log"));
    // Unwrapped stores take thousands of requests faster, since they make no promise for each.
    const [log, aside, state] = ["log", "aside", "state"].map((name) =>
      unwrap(transaction.objectStore(name)),
    ) as [IDBObjectStore, IDBObjectStore, IDBObjectStore];
    const stored = entries.map(([key, result]): LogRow => [key, result, 0]);
    const rows = job.reset ? erase(step, log, stored) : union(step, log, stored, arriving);
    count(step, log, aside, rows);
    // Should the page close before it stores the new totals, the old ones must not pass for them.
    if (file || job.reset) state.delete("tally");
    return step<LogOutcome>("finish");
  }, 1);
}

/** Yield the rows a batch at a time, and tell the page after each batch what share is done. */
function* inBatches(rows: LogRow[]): Generator<LogRow[]> {
  for (let start = 0; start < rows.length; start += BATCH) {
    yield rows.slice(start, start + BATCH);
    postMessage(Math.min(1, (start + BATCH) / rows.length));
  }
}

/** Delete from the log the results that the reset covers, and return the rows that are kept. */
function erase(step: Step, log: IDBObjectStore, stored: LogRow[]): LogRow[] {
  const kept: LogRow[] = [];
  for (const batch of inBatches(stored)) {
    const erased = step<boolean[]>("erased", { keys: batch.map(([key]) => key) });
    for (const [at, row] of batch.entries()) {
      if (erased[at]) log.delete(row[0] as string);
      else kept.push(row);
    }
  }
  return kept;
}

/**
 * Merge the file's rows with the stored rows, and return one row for each game. Where the file has
 * a better result for a stored game, write that to the log. Only results with the same cards can be
 * of the same game, so only those are compared.
 */
function union(step: Step, log: IDBObjectStore, stored: LogRow[], arriving: LogRow[]): LogRow[] {
  const byCards = new Map<unknown, LogRow[]>();
  for (const row of [...stored, ...arriving]) {
    const others = byCards.get(fieldOf(row, "cards")) ?? [];
    byCards.set(fieldOf(row, "cards"), others);
    const mayRival = isFromFile(row) && others.length > 0;
    if (mayRival && others.some((other) => textOf(other) === textOf(row))) continue;
    const { at, better } = mayRival ? step<Rivalry>("rival", { row, others }) : NO_RIVAL;
    const rival = others[at ?? -1];
    if (!rival) others.push(row);
    else if (better) {
      rival[1] = better;
      if (!isFromFile(rival)) log.put(better, rival[0] as string);
    }
  }
  return [...byCards.values()].flat();
}

/**
 * Have Python count the rows, oldest first. Write to the log those that it says to store, and move
 * those that it finds damaged to the "aside" store.
 */
function count(step: Step, log: IDBObjectStore, aside: IDBObjectStore, rows: LogRow[]): void {
  const ended = (row: LogRow) => Number(fieldOf(row, "ended")) || 0;
  const cards = (row: LogRow) => String(fieldOf(row, "cards"));
  rows.sort((one, other) => ended(one) - ended(other) || (cards(one) < cards(other) ? -1 : 1));
  const written = new Set<unknown>();
  for (const batch of inBatches(rows)) {
    const counted = step<Counted[]>("count", { rows: batch });
    for (const [at, [action, newKey, changes]] of counted.entries()) {
      const [key, record] = batch[at] as LogRow;
      if (action === "put") {
        log.put(Object.assign(record as object, changes), newKey as string);
        written.add(newKey);
      } else if (action === "aside") {
        aside.add({ store: "log", key, record });
        // The file may have brought a sound result in place of the damaged one.
        if (!written.has(key)) log.delete(key as string);
      }
    }
  }
}

/** Return the message that tells the player why a job failed. */
function explain(error: unknown): Text {
  const message = (id: string) => [{ id, values: {} }];
  if (error instanceof Refusal) return error.error;
  if (error instanceof SyntaxError) return message("fault-not-json");
  if (!(error instanceof DOMException)) return message("fault-importer");
  if (error.name === "QuotaExceededError") return message("fault-no-room");
  const unreadable = error.name === "NotReadableError" || error.name === "NotFoundError";
  return unreadable ? message("fault-file-unreadable") : message("fault-storage");
}
