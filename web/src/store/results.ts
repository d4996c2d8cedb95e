// Reading the log, with any results that the database does not have yet.
import type { Entry } from "../bridge/protocol";
import { readAll, withDatabase } from "./database";
import { allSaved, backlog } from "./saves";
import { resultAfter } from "./writes";

/** Rejects if the database cannot say. */
export async function logged(key: string): Promise<unknown> {
  const { write, blind } = backlog();
  const unstored = resultAfter(undefined, key, write);
  if (blind) return unstored;
  try {
    return resultAfter(await withDatabase((database) => database.get("log", key)), key, write);
  } catch (error) {
    if (unstored) return unstored;
    throw error;
  }
}

export async function entryFor(key: string): Promise<Entry> {
  return [key, await logged(key).catch(() => null)];
}

/** How many games the log holds; null if the database cannot say. */
export async function logSize(): Promise<number | null> {
  await allSaved();
  const { write, blind } = backlog();
  if (blind || Object.keys(write?.log ?? {}).length) return null;
  return withDatabase((database) => database.count("log")).catch(() => null);
}

/** Every result, and what was set aside. Without the database it is not `whole`. */
export async function wholeLog(): Promise<{ log: unknown[]; aside: unknown[]; whole: boolean }> {
  const { write, blind } = backlog();
  const read = () => Promise.all([readAll("log"), readAll("aside")]).catch(() => undefined);
  const stored = blind ? undefined : await read();
  const log = new Map([
    ...Object.entries(write?.log ?? {}),
    ...(stored?.[0] ?? []),
    ...Object.entries(write?.amended ?? {}),
  ]);
  const aside = stored?.[1].map(([, record]) => record) ?? [];
  return { log: [...log.values()], aside, whole: Boolean(stored) };
}
