// Takes `canfield.app.saves.log_worker` through the log and stores what it decides, in one transaction.
import { unwrap } from "idb";
import { toPython } from "../page/json";
import type { Counted, LogOutcome, LogRow, Rivalry, Text } from "../page/protocol";
import { startWorkersPython } from "../page/workers";
import { entriesOf, inTransaction } from "./database";
import type { Job } from "./log-client";

type Step = <Value>(type: string, fields?: object) => Value;
/** A result may be damaged, so nothing about it is sure. */
const fieldOf = ([, result]: LogRow, name: string) => (result as Record<string, unknown>)?.[name];

const isFromFile = ([, , numberInFile]: LogRow) => numberInFile > 0;
const textOf = ([, result]: LogRow) => toPython([result]);

const BATCH = 200;
const NO_RIVAL: Rivalry = { at: null, better: null };

/** Python's refusal is thrown, so that the transaction is undone. */
class Refusal {
  constructor(readonly error: Text) {}
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  postMessage(await run(data).catch((error) => ({ error: explain(error) })));
});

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
    // The bare stores take thousands of requests faster, since they make no promise for each.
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

function* inBatches(rows: LogRow[]): Generator<LogRow[]> {
  for (let start = 0; start < rows.length; start += BATCH) {
    yield rows.slice(start, start + BATCH);
    postMessage(Math.min(1, (start + BATCH) / rows.length));
  }
}

/** Returns the rows that are kept. */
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

/** Returns one row for each game. Only results with the same cards can be of the same game. */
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

function explain(error: unknown): Text {
  const message = (id: string) => [{ id, values: {} }];
  if (error instanceof Refusal) return error.error;
  if (error instanceof SyntaxError) return message("fault-not-json");
  if (!(error instanceof DOMException)) return message("fault-importer");
  if (error.name === "QuotaExceededError") return message("fault-no-room");
  const unreadable = error.name === "NotReadableError" || error.name === "NotFoundError";
  return unreadable ? message("fault-file-unreadable") : message("fault-storage");
}
