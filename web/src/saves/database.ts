// Opens and uses the IndexedDB database. Its stores are "state" (such as settings and open games),
// "log" (the results of finished games) and "aside" (such as damaged records). See docs/saves.md.
import { type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from "idb";
import type { Entry } from "../page/protocol";

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

// Releases before save format 5 ask for version 1, so they can no longer open it.
const VERSION = 2;

let connection: Promise<IDBPDatabase> | undefined;
let abandoned = false;
const writing = new Set<Transaction>();

/** Ignore a request's failure. The caller learns of it from the transaction, which fails too. */
export const quietly = (request: Promise<unknown>) => void request.catch(() => {});

/**
 * Open the database, creating its stores on a first visit. It closes if another tab upgrades it.
 */
function connect(): Promise<IDBPDatabase> {
  return openDB("canfield", VERSION, {
    upgrade(database, oldVersion) {
      if (oldVersion) return;
      database.createObjectStore("state");
      database.createObjectStore("log");
      database.createObjectStore("aside", { autoIncrement: true });
    },
    blocking: (_current, _blocked, event) => (event.target as IDBDatabase).close(),
  });
}

/**
 * Run `work` on the database, and return its result. Browsers drop idle connections, so work that
 * fails is tried again on a new connection, up to `tries` times in all.
 */
export async function withDatabase<Value>(
  work: (database: IDBPDatabase) => Promise<Value>,
  tries = 2,
): Promise<Value> {
  if (abandoned) throw new Error("the page has been left");
  connection ??= connect();
  const used = connection;
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) connection = undefined;
    quietly(used.then((database) => database.close()));
    if (tries > 1) return withDatabase(work, tries - 1);
    throw error;
  }
}

/** Run `work` in one transaction over all the stores, so that all of it is stored or none of it. */
export function inTransaction<Value>(
  work: (transaction: Transaction) => Promise<Value>,
  tries?: number,
): Promise<Value> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["state", "log", "aside"], "readwrite");
    writing.add(transaction);
    quietly(transaction.done);
    try {
      const value = await work(transaction);
      await transaction.done;
      return value;
    } catch (error) {
      // When storage is full, the requests are merely aborted. The transaction has the cause.
      const cause = transaction.error ?? error;
      abort(transaction);
      throw cause;
    } finally {
      writing.delete(transaction);
    }
  }, tries);
}

/** Stop using the database for good, because the page is being put away. */
export function abandonDatabase(): void {
  abandoned = true;
  for (const transaction of writing) abort(transaction);
}

/** Abort a transaction, unless it has already finished. */
function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has already finished.
  }
}

/** Return all of a store's [key, record] pairs. */
export async function entriesOf(
  store: Pick<IDBPObjectStore, "getAll" | "getAllKeys">,
): Promise<Entry[]> {
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [key, records[index]]);
}

/** Read all the [key, record] pairs of the store with this name. */
export function readAll(name: "state" | "log" | "aside"): Promise<Entry[]> {
  return withDatabase((database) => entriesOf(database.transaction(name).store));
}
