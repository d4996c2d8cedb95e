// Stores what Python hands over: in order, whole, and never over another tab's work.
import type { Entry, Records, Write } from "../protocol";
import { Conflict, commit, type Database, logEntries, openDatabase, readState } from "./database";
import { recall, remember } from "./local";

/** A write that a closing tab may not have finished. It holds if no other tab has written since. */
interface Journal {
  after: string;
  tab: string;
  write: Write;
}

export type Outcome = "saved" | "conflict" | "failed" | "newer";

const OPEN_WAIT_MS = 6000;

const tab = Math.random().toString(36).slice(2);
let database: Database | undefined;
let trouble: Outcome = "failed";
let revision = "";
let writes = 0;
let unsaved: Write | undefined;
let flushing: Promise<void> | undefined;
let report: (outcome: Outcome) => void = () => {};

export function onOutcome(listener: typeof report): void {
  report = listener;
}

/** Play on without touching storage. */
export function detach(why: Outcome): void {
  database = undefined;
  trouble = why;
  report(why);
}

export function reportTrouble(): void {
  if (!database) report(trouble);
}

export async function readRecords(): Promise<Records> {
  try {
    const late = new Promise<never>((_, reject) => setTimeout(reject, OPEN_WAIT_MS));
    database = await Promise.race([openDatabase(() => detach("failed")), late]);
    return (await Promise.race([changedRecords(true), late])) ?? {};
  } catch (error) {
    detach(error instanceof DOMException && error.name === "VersionError" ? "newer" : "failed");
    return {};
  }
}

/** The stored state, if it is not what this tab last read or wrote. */
export async function changedRecords(always = false): Promise<Records | undefined> {
  await flushing;
  if (!database) return undefined;
  const writesBefore = writes;
  const records = await recovered(database);
  const stored = String(records.revision ?? "");
  // A move made here meanwhile will meet the conflict by itself.
  if (writes !== writesBefore || (stored === revision && !always)) return undefined;
  revision = stored;
  unsaved = undefined;
  return records;
}

/** The stored state, with whatever a closing tab left in the journal. */
async function recovered(open: Database): Promise<Records> {
  let journal: Journal | undefined;
  const overdue = (stored: string) => {
    journal = recall<Journal>("journal");
    if (journal?.tab === tab) journal = undefined;
    const holds = stored === journal?.after || stored.startsWith(`${journal?.tab}:`);
    return holds ? journal?.write : undefined;
  };
  const { records, stored } = await readState(open, overdue, `${tab}:${Math.random()}`);
  const spent = () => journal && JSON.stringify(recall("journal")) === JSON.stringify(journal);
  // If it could not be stored, it stays for the next attempt.
  stored.then(() => spent() && remember("journal", undefined)).catch(() => {});
  return records;
}

/** With `later`, the write goes only to the journal for now. */
export function save(write: Write, later = false): void {
  unsaved = {
    state: { ...unsaved?.state, ...write.state },
    log: { ...unsaved?.log, ...write.log },
    aside: [...(unsaved?.aside ?? []), ...(write.aside ?? [])],
  };
  if (!database) return;
  keepJournal();
  if (later) setTimeout(startFlush, 100);
  else startFlush();
}

function startFlush(): void {
  flushing ??= flush().finally(() => {
    flushing = undefined;
  });
}

function keepJournal(): void {
  remember("journal", unsaved && ({ after: revision, tab, write: unsaved } satisfies Journal));
}

async function flush(): Promise<void> {
  let outcome: Outcome = "saved";
  try {
    while (unsaved && database) {
      const write: Write = unsaved;
      const next = `${tab}:${++writes}`;
      await commit(database, write, revision, next);
      revision = next;
      // Writing a record twice is harmless, but setting one aside twice would take its successor.
      const aside = unsaved.aside?.slice(write.aside?.length);
      unsaved = unsaved === write ? undefined : { ...unsaved, aside };
      keepJournal();
    }
  } catch (error) {
    outcome = error instanceof Conflict ? "conflict" : "failed";
    if (outcome === "conflict") remember("journal", undefined);
  }
  if (database) setTimeout(report, 0, outcome);
}

export async function allSaved(): Promise<boolean> {
  await flushing;
  return !unsaved;
}

/** How many games the log holds; null if storage cannot say. */
export async function logSize(): Promise<number | null> {
  return (await allSaved()) && database ? database.count("log").catch(() => null) : null;
}

export async function logged(key: string): Promise<unknown> {
  return unsaved?.log?.[key] ?? (await database?.get("log", key).catch(() => undefined));
}

/** The whole log in batches, with any games that could not be stored. */
export async function* logBatches(size: number): AsyncGenerator<Entry[]> {
  await flushing;
  const waiting = unsaved?.log ?? {};
  let batch = database ? await logEntries(database, size) : [];
  while (database && batch.length) {
    yield batch.filter(([key]) => !(String(key) in waiting));
    batch = await logEntries(database, size, batch.at(-1)?.[0]);
  }
  yield* batches(Object.entries(waiting), size);
}

export function* batches<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export async function setAside(): Promise<unknown[]> {
  return (await database?.getAll("aside")) ?? [];
}
