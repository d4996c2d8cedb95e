// Reading the log, with any results that the database does not have yet.
import type { Entry } from "../page/protocol";
import { readAll, withDatabase } from "./database";
import { allSaved, unsavedResults } from "./saves";

/** Rejects if the database cannot say. */
export async function logged(key: string): Promise<unknown> {
  const { results, wasRead } = unsavedResults();
  const unsaved = results.findLast(([each]) => each === key)?.[1];
  return unsaved || !wasRead ? unsaved : withDatabase((database) => database.get("log", key));
}

export async function entryFor(key: string): Promise<Entry> {
  return [key, await logged(key).catch(() => null)];
}

/** How many games the log holds, or null if the database cannot say. */
export async function logSize(): Promise<number | null> {
  await allSaved();
  const { results, wasRead } = unsavedResults();
  if (!wasRead || results.length) return null;
  return withDatabase((database) => database.count("log")).catch(() => null);
}

/** Every result, and what was set aside. Without the database, the number of games is not known. */
export async function wholeLog(): Promise<{
  log: unknown[];
  aside: unknown[];
  games: number | null;
}> {
  const { results, wasRead } = unsavedResults();
  const read = () => Promise.all([readAll("log"), readAll("aside")]).catch(() => undefined);
  const stored = wasRead ? await read() : undefined;
  const entries = [...(stored?.[0] ?? []), ...results];
  return {
    log: entries.map(([, record]) => record),
    aside: stored?.[1].map(([, record]) => record) ?? [],
    games: stored ? new Set(entries.map(([key]) => key)).size : null,
  };
}
