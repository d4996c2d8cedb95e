// IndexedDB. docs/saves.md describes what it holds.
import { type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from "idb";
import type { Entry, Records, Write } from "../bridge/protocol";
import { includes } from "./revisions";

export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;
type Store = Pick<IDBPObjectStore, "getAll" | "getAllKeys">;

let connection: Promise<IDBPDatabase> | undefined;
let abandoned = false;
const writing = new Set<Transaction>();

// A failure reaches the caller through `done`; the single requests need not report it again.
const quietly = (request: Promise<unknown>) => request.catch(() => {});

function connect(): Promise<IDBPDatabase> {
  return openDB("canfield", 1, {
    upgrade(database) {
      database.createObjectStore("state");
      database.createObjectStore("log");
      database.createObjectStore("aside", { autoIncrement: true });
    },
    blocking: (_current, _blocked, event) => (event.target as IDBDatabase).close(),
  });
}

/** Browsers drop idle connections, so work that fails is tried once more on a new one. */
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

/** All of the work is stored, or none of it. */
export async function inTransaction<Value>(
  database: IDBPDatabase,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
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
}

/** For good: the page is being put away. */
export function abandonDatabase(): void {
  abandoned = true;
  for (const transaction of writing) abort(transaction);
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has already finished.
  }
}

export async function entriesOf(store: Store, count?: number, after?: Entry): Promise<Entry[]> {
  const range = after ? IDBKeyRange.lowerBound(after[0], true) : null;
  const [keys, records] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
  ]);
  return keys.map((key, index) => [key, records[index]]);
}

export async function stateIn(store: Store): Promise<{ records: Records; revision: string }> {
  const { revision, ...records } = Object.fromEntries(await entriesOf(store));
  return { records, revision: String(revision ?? "") };
}

export function readAll(name: "log" | "aside"): Promise<Entry[]> {
  return withDatabase((database) => entriesOf(database.transaction(name).store));
}

export function readState(): ReturnType<typeof stateIn> {
  return withDatabase((database) => stateIn(database.transaction("state").store));
}

/** Store a write, unless another tab has stored one that it does not build on. */
export function commit(write: Write, revision: string): Promise<boolean> {
  return withDatabase((database) =>
    inTransaction(database, async (transaction) => {
      const state = transaction.objectStore("state");
      if (!includes(revision, String((await state.get("revision")) ?? ""))) return false;
      await apply(transaction, { ...write, state: { ...write.state, revision } });
      return true;
    }),
  );
}

export async function apply(transaction: Transaction, write: Write): Promise<void> {
  const [aside, log] = [transaction.objectStore("aside"), transaction.objectStore("log")];
  for (const { store, id, ...where } of write.aside ?? []) {
    const key = where.key as IDBValidKey;
    if (id && (await aside.count(id))) continue;
    const record = await transaction.objectStore(store).get(key);
    quietly(aside.add({ store, key, record }, id));
    quietly(transaction.objectStore(store).delete(key));
  }
  for (const key of write.erased ?? []) quietly(log.delete(key));
  const added = Object.entries(write.log ?? {});
  const taken = await Promise.all(added.map(([key]) => log.count(key)));
  const results = [...added.filter((_, at) => !taken[at]), ...Object.entries(write.amended ?? {})];
  for (const [key, record] of results) quietly(log.put(record, key));
  for (const [key, record] of Object.entries(write.state ?? {})) {
    quietly(transaction.objectStore("state").put(record, key));
  }
}
