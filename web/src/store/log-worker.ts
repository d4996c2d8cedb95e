// Takes `canfield.app.log_worker` through the log and stores what it decides, in one transaction.
import { toPython } from "../bridge/json";
import type { Counted, LogOutcome, LogRow, Rivalry, Text } from "../bridge/protocol";
import { startWorkersPython } from "../bridge/workers";
import { entriesOf, inTransaction, quietly, type Transaction } from "./database";
import type { Job } from "./log-client";

type Step = <Value>(type: string, fields?: object) => Value;
/** A result may be damaged, so nothing about it is sure. */
const fieldOf = ([, result]: LogRow, name: string) => (result as Record<string, unknown>)?.[name];

const BATCH = 200;

/** Python's refusal is thrown, so that the transaction is undone. */
class Refusal {
  constructor(readonly error: Text) {}
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  postMessage(await run(data).catch((error) => ({ error: explain(error) })));
});

async function run({ file, ...job }: Job): Promise<LogOutcome> {
  const starting = startWorkersPython("canfield.app.log_worker");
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
    const stored = await entriesOf(transaction.objectStore("log"));
    const rows = stored.map(([key, result]): LogRow => [key, result, 0]);
    count(step, transaction, union(step, transaction, rows, arriving));
    // Should the page close before it stores the new totals, the old ones must not pass for them.
    if (file || job.reset) quietly(transaction.objectStore("state").delete("tally"));
    return step<LogOutcome>("finish");
  }, 1);
}

/** One row for each game. Only results with the same cards can be rivals, so only they go to Python. */
function union(
  step: Step,
  transaction: Transaction,
  stored: LogRow[],
  arriving: LogRow[],
): LogRow[] {
  const byCards = new Map<unknown, LogRow[]>();
  for (const row of [...stored, ...arriving]) {
    const others = byCards.get(fieldOf(row, "cards")) ?? [];
    byCards.set(fieldOf(row, "cards"), others);
    if (row[2] && others.some((other) => toPython([other[1]]) === toPython([row[1]]))) continue;
    const rivalry = row[2] && others.length ? step<Rivalry>("rival", { row, others }) : undefined;
    const rival = others[rivalry?.at ?? -1];
    if (!rival) others.push(row);
    else if (rivalry?.better) {
      rival[1] = rivalry.better;
      if (!rival[2]) quietly(transaction.objectStore("log").put(rival[1], rival[0] as string));
    }
  }
  return [...byCards.values()].flat();
}

function count(step: Step, transaction: Transaction, rows: LogRow[]): void {
  const log = transaction.objectStore("log");
  const written = new Set<unknown>();
  const [ended, cards] = [
    (row: LogRow) => Number(fieldOf(row, "ended")) || 0,
    (row: LogRow) => String(fieldOf(row, "cards")),
  ];
  rows.sort((one, other) => ended(one) - ended(other) || (cards(one) < cards(other) ? -1 : 1));
  for (let start = 0; start < rows.length; start += BATCH) {
    const batch = rows.slice(start, start + BATCH);
    for (const [at, [action, newKey, changes]] of step<Counted[]>("count", {
      rows: batch,
    }).entries()) {
      const [key, record] = batch[at] as LogRow;
      if (action === "put") {
        quietly(log.put({ ...(record as object), ...changes }, newKey as string));
        written.add(newKey);
      }
      if (action === "aside")
        quietly(transaction.objectStore("aside").add({ store: "log", key, record }));
      // The file may have brought a sound result in place of a damaged one.
      if (action === "erase" || (action === "aside" && !written.has(key)))
        quietly(log.delete(key as string));
    }
    postMessage((start + batch.length) / rows.length);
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
