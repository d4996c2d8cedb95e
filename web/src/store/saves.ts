// Keeps this tab's Python and the database in step. Each write goes to the journal at once, and to
// the database when it can. What another tab wrote is opened; where the two differ, Python merges.
import { send } from "../bridge/intents";
import type { Records, Write } from "../bridge/protocol";
import { commit, readState, withDatabase } from "./database";
import {
  type Chain,
  discardJournal,
  follow,
  type Journal,
  keepJournal,
  othersJournals,
} from "./journal";
import { includes, nextRevision, thisTab } from "./revisions";
import { becomeWriter, isWriter, liveTabs, startTabs, tellTabs } from "./tabs";
import { joined, named, resultAfter, stateAfter } from "./writes";

/** `journalled`: only the journal has the last write. `unopened`: the database was never read. */
export type Outcome = "saved" | "journalled" | "failed" | "unopened" | "newer";

const LATER_MS = 100;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;

/** Of what Python holds. */
let revision: string | undefined;
/** What Python holds beyond the database. */
let unsaved: Journal | undefined;
/** Whether the journal took `unsaved`; undefined until this tab has undertaken to store it. */
let journalled: boolean | undefined;
/** Closed tabs' journals, which can go once something else holds their writes. */
let orphans: Journal[] = [];
let blind = false;
let newer = false;

let python: Promise<unknown>;
let report: (outcome: Outcome) => void;
let behind = true;
let again = false;
let running: Promise<void> | undefined;
let retryMs = FIRST_RETRY_MS;
let retry = 0;

/** Start reading at once. The saves are opened when Python is ready too. */
export function startSaves(ready: Promise<unknown>, onOutcome: typeof report): void {
  [python, report] = [ready, onOutcome];
  startTabs(catchUp);
  void catchUp();
}

export function catchUp(): Promise<void> {
  behind = true;
  return run();
}

/** Play without the database for now. It is merged with the saves when they can be read. */
export function openBlind(): void {
  if (revision !== undefined) return;
  blind = true;
  const journals = othersJournals().filter((journal) => journal.blind);
  const chain = follow("", journals, true);
  orphans = chain.links;
  open({}, chain, [], {});
  report("unopened");
}

/** The saves are a later release's: leave them, and the journals, as they are. */
export function stopSaving(): void {
  newer = true;
  report("newer");
}

/** With `later`, the write goes only to the journal for now. */
export function save(write: Write, played: boolean, later = false): void {
  revision = nextRevision(revision ?? "");
  unsaved = {
    tab: thisTab,
    revision,
    write: joined(unsaved?.write, named(write, revision)),
    played: played || Boolean(unsaved?.played),
    blind,
  };
  if (played) becomeWriter();
  if (newer || !oursToStore()) return;
  journal();
  // Once the journal has it, the database can wait until the move has been drawn.
  if (later || journalled) setTimeout(run, LATER_MS);
  else void run();
}

function oursToStore(): boolean {
  return journalled !== undefined || Boolean(unsaved?.played) || isWriter();
}

function journal(): void {
  const kept = keepJournal(unsaved);
  journalled = unsaved && kept;
  if (journalled) discardOrphans(revision ?? "");
}

function discardOrphans(safe: string): void {
  const spent = orphans.filter((orphan) => includes(safe, orphan.revision));
  orphans = orphans.filter((orphan) => !spent.includes(orphan));
  spent.forEach(discardJournal);
}

/** One read or write at a time. */
function run(): Promise<void> {
  again = true;
  running ??= Promise.resolve().then(work);
  return running;
}

async function work(): Promise<void> {
  clearTimeout(retry);
  try {
    while (again && !newer) {
      again = false;
      if (behind) await read();
      if (unsaved && !newer && oursToStore()) await store(unsaved);
    }
    retryMs = FIRST_RETRY_MS;
    if (!newer) report("saved");
  } catch (error) {
    failed(error);
  } finally {
    running = undefined;
  }
}

function failed(error: unknown): void {
  behind = true;
  if (error instanceof DOMException && error.name === "VersionError") {
    stopSaving();
    return;
  }
  retry = setTimeout(run, retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  if (blind || revision === undefined) report("unopened");
  else if (unsaved) report(journalled === false ? "failed" : "journalled");
}

async function store(writing: Journal): Promise<void> {
  if (journalled === undefined) journal();
  if (!(await commit(writing.write, writing.revision))) {
    behind = again = true;
    return;
  }
  if (unsaved === writing) {
    unsaved = undefined;
    journal();
  }
  discardOrphans(writing.revision);
  tellTabs();
}

async function read(): Promise<void> {
  behind = false;
  // In this order, since a journal is cleared only after the database has it.
  const others = othersJournals();
  const [stored, alive] = await Promise.all([readState(), liveTabs(), python]);
  const closed = others.filter(({ tab }) => !alive.has(tab));
  const logged: Records = {};
  // The player may move while a result is looked up, so this goes round until nothing is missing.
  for (;;) {
    const chain = follow(stored.revision, byPriority(others), false);
    // A tab that is alive merges its own journal. The clock and repairs are not worth a merge.
    const strays = chain.strays.filter((stray) => stray === unsaved || closed.includes(stray));
    const unmerged = strays.filter(({ played }) => played);
    const missing = keysIn(unmerged).filter((key) => !(key in logged));
    if (!missing.length) {
      // The browser has cleared the site's data under an open page, whose game is all there is.
      if (revision && !blind && !chain.revision) return;
      for (const stray of strays) if (!stray.played) discardJournal(stray);
      [orphans, blind] = [closed, false];
      discardOrphans(stored.revision);
      open(stored.records, chain, unmerged, logged);
      return;
    }
    for (const key of missing) logged[key] = await storedResult(key);
  }
}

function byPriority(others: Journal[]): Journal[] {
  const [own, played] = [unsaved ? [unsaved] : [], (journal: Journal) => journal.played];
  const rest = [...others, ...own].filter((journal) => !played(journal));
  return [...own.filter(played), ...others.filter(played), ...rest];
}

function keysIn(journals: Journal[]): string[] {
  const unmerged = journals.map(({ write }) => write);
  return unmerged.length ? (send({ type: "keys", unmerged }).keys ?? []) : [];
}

function open(stored: Records, chain: Chain, strays: Journal[], results: Records): void {
  const { write, links } = chain;
  const changed = chain.revision !== revision || strays.length > 0;
  const played = links.some((link) => link.played && (link === unsaved || orphans.includes(link)));
  const undertaken = journalled !== undefined;
  unsaved = write && { tab: thisTab, revision: chain.revision, write, played, blind };
  revision = chain.revision;
  if (strays.length) revision = nextRevision(revision, ...strays.map((stray) => stray.revision));
  else if (undertaken && (changed || !unsaved)) {
    keepJournal(played ? unsaved : undefined);
    journalled = undefined;
  }
  if (!changed) return;
  const found = Object.entries(results).map(([key, at]) => [key, resultAfter(at, key, write)]);
  const [unmerged, logged] = [strays.map((stray) => stray.write), Object.fromEntries(found)];
  send({ type: "open", records: stateAfter(stored, write), unmerged, logged });
}

function storedResult(key: string): Promise<unknown> {
  return withDatabase((database) => database.get("log", key));
}

/** Whether the database has all that the player has done here. */
export async function allSaved(): Promise<boolean> {
  if (!blind) await (unsaved ? run() : running);
  return !unsaved?.played;
}

/** Have the database take everything, ready for work on the whole log. False if it will not. */
export async function settle(): Promise<boolean> {
  becomeWriter();
  if (!blind) await catchUp();
  return !unsaved && !blind && !newer;
}

/** What only Python and the journal have, and whether the database is worth asking for the rest. */
export function backlog(): { write: Write | undefined; blind: boolean } {
  return { write: unsaved?.write, blind };
}
