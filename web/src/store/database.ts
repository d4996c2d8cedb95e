// IndexedDB. docs/saves.md describes what it holds.
import { type IDBPDatabase, openDB } from "idb";
import type { Entry, Write } from "../protocol";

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

export async function entries(
  database: Database,
  name: string,
  after?: IDBValidKey,
  count?: number,
): Promise<Entry[]> {
  const { store } = database.transaction(name);
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  const [keys, records] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
  ]);
  return keys.map((key, index) => [key, records[index]]);
}

/** Store a write whole, provided that nobody has written since revision `after`. */
export async function commit(
  database: Database,
  write: Write,
  after: string,
  revision: string,
): Promise<void> {
  const transaction = database.transaction(["state", "log", "aside"], "readwrite");
  // A failure reaches the caller through `done`; the single requests need not report it again.
  const quietly = (request: Promise<unknown>) => request.catch(() => {});
  quietly(transaction.done);
  const state = transaction.objectStore("state");
  if (String((await state.get("revision")) ?? "") !== after) throw new Conflict();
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
    quietly(state.put(revision, "revision"));
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await transaction.done;
}
