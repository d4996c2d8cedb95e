// Keeps this tab's Python and the database in step. Each write goes to the journal at once, and to
// the database a moment later. A tab that becomes the owner first reads what the last one wrote.
//
// Every write gets a random name, its revision, and lists the revisions that it builds on. The
// database keeps the revision of its last write, and only takes a write that builds on that one. So
// no tab can overwrite play that it has not seen.
//
// For example, two tabs have both read revision A. The first stores B, built on A. The second then
// tries to store C, also built on A, and is refused. C is now a stray: a write that holds play but
// does not follow from what is stored. The second tab reads B and gives Python both B and the
// stray, and Python merges them into a new write that can be stored.
import { query, send } from "../page/intents";
import type { Records, Write } from "../page/protocol";
import { inTransaction, quietly, readAll } from "./database";
import {
  clearJournal,
  includes,
  isJournalTaken,
  joined,
  keepJournal,
  oldJournals,
  readJournal,
  type Unsaved,
} from "./journal";
import { recall, remember } from "./local-storage";
import { isOwner, startOwnership } from "./owner";

/**
 * How an attempt to save ended. `journalled`: only the journal has the last write. `failed`:
 * nothing has it. `unopened`: the database was never read. `newer`: a later release owns the saves.
 */
export type Outcome = "saved" | "journalled" | "failed" | "unopened" | "newer";

// The database waits until the move has been drawn.
const LATER_MS = 100;
const RETRY_MS = 2000;
/**
 * The revision that play builds on while the database cannot be read. It is never stored, so that
 * play is merged with the saves once they can be read.
 */
const UNREAD = "unread";

/** The revision that Python holds. It has none until the saves are opened. */
let revision: string | undefined;
let unsaved: Unsaved | undefined;
let isJournalled = false;
/**
 * What is known of the database. `behind`: it may hold something that this tab has not read.
 * `newer`: it is a later release's, and is left alone.
 */
let database: "behind" | "read" | "newer" = "behind";
let wasRead = false;
let mergedOldJournals: string[] = [];
/** The end of the queue of calls to `readThenWrite`. */
let queue = Promise.resolve();
let retry = 0;
let page: { python: Promise<unknown>; report: (outcome: Outcome) => void };

/** Return whether the saves belong to a later release, and so must not be written. */
const isNewer = () => database === "newer";

/**
 * Start reading the saves at once, and give them to Python when the promise `python` resolves.
 * `report` is told how attempts to read or save end.
 */
export function startSaves(python: Promise<unknown>, report: (outcome: Outcome) => void): void {
  page = { python, report };
  startOwnership(catchUp, () => {
    // The new owner stores whatever is in the journal.
    if (isJournalled) unsaved = undefined;
  });
}

/**
 * Put a write in the journal now, and schedule it for the database. `played` says whether it holds
 * something that the player did, and not just the clock or a repair.
 */
export function save(write: Write, played: boolean): void {
  if (isNewer()) return;
  const buildsOn = [...(unsaved?.buildsOn ?? []), revision ?? UNREAD];
  revision = crypto.getRandomValues(new Uint32Array(2)).join("");
  // Only the owner stores the clock and repairs. This tab will read the saves before it is played.
  if (!played && !unsaved && !isOwner()) return;
  played ||= unsaved?.played ?? false;
  unsaved = { write: joined(unsaved?.write, write), revision, buildsOn, played };
  isJournalled = keepJournal(unsaved);
  setTimeout(sync, isJournalled ? LATER_MS : 0);
}

/** Stop saving for good, because the saves belong to a later release, and report that. */
export function stopSaving(): void {
  database = "newer";
  page.report("newer");
}

/** Return whether the journal holds play from a time when the database could not be read. */
export const wasPlayedUnread = () => readJournal()?.buildsOn[0] === UNREAD;

/** Give Python a game without the database, from whatever the journal has, unless it has a game. */
export function openUnread(): void {
  if (revision !== undefined) return;
  const journal = isNewer() ? undefined : readJournal();
  unsaved = journal && { ...journal, buildsOn: [UNREAD] };
  revision = journal?.revision ?? UNREAD;
  send({ type: "open", records: journal?.write.state ?? {} });
  page.report("unopened");
}

/** Read the database again, since another tab may have changed it, and store what is unsaved. */
function catchUp(): Promise<void> {
  if (!isNewer()) database = "behind";
  return sync();
}

/** Queue a call to `readThenWrite`, so that only one runs at a time. The promise never rejects. */
function sync(): Promise<void> {
  queue = queue.then(readThenWrite).catch(failed);
  return queue;
}

/**
 * Read the database if it may have changed, and store any unsaved write. If another tab has written
 * first, queue another attempt.
 */
async function readThenWrite(): Promise<void> {
  if (!isNewer() && (database === "behind" || (unsaved && isJournalTaken(unsaved)))) await read();
  const writing = unsaved;
  if (isNewer()) return;
  if (writing) {
    if (!(await commit(writing))) return void catchUp();
    if (unsaved === writing) unsaved = undefined;
    clearJournal(writing);
  }
  for (const name of mergedOldJournals.splice(0)) remember(name, undefined);
  page.report("saved");
}

/** Handle a failure to read or write: try again soon, and report it if anything is at stake. */
function failed(error: unknown): void {
  if (error instanceof DOMException && error.name === "VersionError") stopSaving();
  if (isNewer()) return;
  database = "behind";
  clearTimeout(retry);
  retry = setTimeout(sync, RETRY_MS);
  if (!wasRead) page.report("unopened");
  else if (unsaved) page.report(isJournalled ? "journalled" : "failed");
}

/** Give Python the stored records, with any unsaved writes laid over them or merged into them. */
async function read(): Promise<void> {
  database = "read";
  // The journal comes first, since it is cleared only after the database has its write.
  const [journal, old] = [readJournal(), oldJournals()];
  const [entries] = await Promise.all([readAll("state"), page.python]);
  const records: Records = Object.fromEntries(entries);
  const stored = String(records.revision ?? "");
  // The browser has cleared the site's data under an open page, whose game is now all there is.
  if (wasRead && !stored && !journal) return;
  wasRead = true;

  const writes = latestOf(unsaved, journal).filter((each) => each.revision !== stored);
  const next = writes.find((each) => each.buildsOn.includes(stored));
  const strays = writes.filter((each) => each !== next && each.played);
  // A journal that has been stored already, or has only an outdated clock, is of no more use.
  if (journal && !writes.some((each) => each === next || each.played)) clearJournal(journal);
  const before = revision;
  [unsaved, revision] = [next, next?.revision ?? stored];
  if (strays.length) {
    const buildsOn = [...(next?.buildsOn ?? []), ...strays.map((each) => each.revision)];
    unsaved = { write: next?.write ?? {}, revision, buildsOn, played: true };
  } else if (next) isJournalled = keepJournal(next);
  if (revision === before && !strays.length && !old.length) return;
  mergedOldJournals = old;
  send({
    type: "open",
    records: { ...records, ...next?.write.state },
    strays: strays.map((each) => each.write),
    old_journals: old.map(recall),
  });
}

/** Return those of two writes that exist, leaving out one that the other includes. */
function latestOf(one: Unsaved | undefined, other: Unsaved | undefined): Unsaved[] {
  if (one && other && includes(one, other)) return [one];
  if (one && other && includes(other, one)) return [other];
  return [one, other].filter((each) => each !== undefined);
}

/** Store a write, and return true. Return false if it does not build on what is stored. */
function commit({ write, revision, buildsOn }: Unsaved): Promise<boolean> {
  return inTransaction(async (transaction) => {
    const [state, log] = [transaction.objectStore("state"), transaction.objectStore("log")];
    const stored = await state.get("revision");
    if (stored === revision) return true;
    if (stored && !buildsOn.includes(String(stored))) return false;
    for (const [key, result] of write.log ?? []) {
      const logged = await log.get(key);
      const best = logged ? query({ type: "improvement", key, stored: logged, result }) : result;
      if (best) quietly(log.put(best, key));
    }
    for (const [name, record] of Object.entries(write.aside ?? {})) {
      quietly(transaction.objectStore("aside").put(record, name));
    }
    for (const [name, record] of Object.entries({ ...write.state, revision })) {
      quietly(record === null ? state.delete(name) : state.put(record, name));
    }
    return true;
  });
}

/** Try to store what is unsaved, and return whether the database has all the play from this tab. */
export async function allSaved(): Promise<boolean> {
  if (wasRead) await sync();
  return !unsaved?.played;
}

/**
 * Reread the database and store everything, ready for work on the whole log. Return whether that
 * succeeded.
 */
export async function settle(): Promise<boolean> {
  if (wasRead) await catchUp();
  return wasRead && !isNewer() && (await allSaved());
}

/** Return the results that the database does not have yet, and whether it has ever been read. */
export const unsavedResults = () => ({ results: unsaved?.write.log ?? [], wasRead });
