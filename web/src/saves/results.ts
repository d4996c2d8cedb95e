// Reads the log of finished games, together with any results that the database does not have yet.
import type { Entry } from "../page/protocol";
import { readAll, withDatabase } from "./database";
import { allSaved, unsavedResults } from "./saves";

/** Return the result of the game with this key, if it has one. Reject if the database fails. */
export async function logged(key: string): Promise<unknown> {
  const { results, wasRead } = unsavedResults();
  const unsaved = results.findLast(([each]) => each === key)?.[1];
  return unsaved || !wasRead ? unsaved : withDatabase((database) => database.get("log", key));
}

/** Return [key, result] for a game. The result is null if the database fails. */
export async function entryFor(key: string): Promise<Entry> {
  return [key, await logged(key).catch(() => null)];
}

/** Return how many games the log holds, or null if it cannot be read or lacks an unsaved result. */
export async function logSize(): Promise<number | null> {
  await allSaved();
  const { results, wasRead } = unsavedResults();
  if (!wasRead || results.length) return null;
  return withDatabase((database) => database.count("log")).catch(() => null);
}

/**
 * Return every result, the records that were set aside, and the number of games. If the database
 * cannot be read, there are only the unsaved results, and the number is null.
 */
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
