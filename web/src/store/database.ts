// IndexedDB. docs/saves.md describes what it holds.
import { type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from "idb";
import type { Entry, Records, Write } from "../protocol";

export type Database = IDBPDatabase;

/** Another tab wrote first. */
export class Conflict extends Error {}

export function openDatabase(onLost: () => void): Promise<Database> {
  return openDB("canfield", 1, {
    upgrade(database) {
      database.createObjectStore("state");
      database.createObjectStore("log");
      database.createObjectStore("aside", { autoIncrement: true });
    },
    blocking(_current, _blocked, event) {
      (event.target as IDBDatabase).close();
      onLost();
    },
    terminated: onLost,
  });
}

export function logEntries(
  database: Database,
  count: number,
  after?: IDBValidKey,
): Promise<Entry[]> {
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  return listed(database.transaction("log").store, range, count);
}

async function listed(
  store: Pick<IDBPObjectStore, "getAll" | "getAllKeys">,
  range?: IDBKeyRange | null,
  count?: number,
): Promise<Entry[]> {
  const [keys, records] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
  ]);
  return keys.map((key, index) => [key, records[index]]);
}

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

// A failure reaches the caller through `done`; the single requests need not report it again.
const quietly = (request: Promise<unknown>) => request.catch(() => {});

const open = new Set<Transaction>();

function begin(database: Database): Transaction {
  const transaction = database.transaction(["state", "log", "aside"], "readwrite");
  open.add(transaction);
  quietly(transaction.done).finally(() => open.delete(transaction));
  return transaction;
}

// WebKit freezes a page that it keeps for the Back button, and a transaction frozen with it would
// lock out the next visit. The journal has the write, and a fresh start picks it up.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  addEventListener("pageshow", () => location.reload());
  for (const transaction of open) {
    try {
      transaction.abort();
    } catch {
      // It has already finished.
    }
  }
});

/** Store a write whole, provided that nobody has written since revision `after`. */
export async function commit(
  database: Database,
  write: Write,
  after: string,
  revision: string,
): Promise<void> {
  const transaction = begin(database);
  const stored = await transaction.objectStore("state").get("revision");
  if (String(stored ?? "") !== after) throw new Conflict();
  await apply(transaction, write, revision);
  await transaction.done;
}

/**
 * The state, after any write that `overdue` finds for the stored revision.
 * Start-up does not wait for that write to reach the disk: `stored` tells when it has.
 */
export async function readState(
  database: Database,
  overdue: (revision: string) => Write | undefined,
  revision: string,
): Promise<{ records: Records; stored: Promise<void> }> {
  const transaction = begin(database);
  const records = Object.fromEntries(await listed(transaction.objectStore("state")));
  const write = overdue(String(records.revision ?? ""));
  if (
    write &&
    (await apply(transaction, write, revision).then(
      () => true,
      () => false,
    ))
  ) {
    for (const { store, key } of write.aside ?? []) {
      if (store === "state") delete records[String(key)];
    }
    Object.assign(records, write.state, { revision });
  }
  return { records, stored: transaction.done };
}

async function apply(transaction: Transaction, write: Write, revision: string): Promise<void> {
  try {
    for (const { store, key } of write.aside ?? []) {
      const record = await transaction.objectStore(store).get(key);
      quietly(transaction.objectStore("aside").add({ store, key, record }));
      quietly(transaction.objectStore(store).delete(key));
    }
    for (const name of ["state", "log"] as const) {
      for (const [key, record] of Object.entries(write[name] ?? {})) {
        quietly(transaction.objectStore(name).put(record, key));
      }
    }
    quietly(transaction.objectStore("state").put(revision, "revision"));
  } catch (error) {
    transaction.abort();
    throw error;
  }
}
