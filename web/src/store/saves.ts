// Keeps this tab's Python and the database in step. Each write goes to the journal at once, and to
// the database when it can. What another tab wrote is opened; where the two differ, Python merges.
import { send } from "../bridge/intents";
import type { Records, Write } from "../bridge/protocol";
import { Backlog } from "./backlog";
import { commit, readState, withDatabase } from "./database";
import { type Chain, discardJournal, follow, type Journal, othersJournals } from "./journal";
import { becomeWriter, liveTabs, startTabs, tellTabs } from "./tabs";
import { Turns } from "./turns";
import { resultAfter, stateAfter } from "./writes";

/** `journalled`: only the journal has the last write. `unopened`: the database was never read. */
export type Outcome = "saved" | "journalled" | "failed" | "unopened" | "newer";

const LATER_MS = 100;

const held = new Backlog();
const turns = new Turns(turn, ended);
/** `behind`: it may hold something new. `newer`: it is a later release's, and is left alone. */
let database: "behind" | "read" | "newer" = "behind";
/** Play has begun without a sight of the database. */
let blind = false;
let page: { python: Promise<unknown>; report: (outcome: Outcome) => void };

const isNewer = () => database === "newer";

/** Start reading at once. The saves are opened when Python is ready too. */
export function startSaves(python: Promise<unknown>, report: (outcome: Outcome) => void): void {
  page = { python, report };
  startTabs(catchUp);
  void catchUp();
}

export function catchUp(): Promise<void> {
  if (!isNewer()) database = "behind";
  return turns.take();
}

/** Play without the database for now. It is merged with the saves when they can be read. */
export function openBlind(): void {
  if (held.revision !== undefined) return;
  blind = true;
  const journals = othersJournals().filter((journal) => journal.blind);
  const chain = follow("", journals, true);
  held.adopt(chain.links);
  open({}, chain, [], {});
  page.report("unopened");
}

export function stopSaving(): void {
  database = "newer";
  page.report("newer");
}

/** With `later`, the write goes only to the journal for now. */
export function save(write: Write, played: boolean, later = false): void {
  held.add(write, played, blind);
  if (played) becomeWriter();
  if (isNewer() || !held.isOursToStore) return;
  held.journal();
  // Once the journal has it, the database can wait until the move has been drawn.
  if (later || held.safety === "journalled") setTimeout(turns.take, LATER_MS);
  else void turns.take();
}

async function turn(): Promise<void> {
  if (database === "behind") await read();
  const writing = held.unsaved;
  if (!writing || isNewer() || !held.isOursToStore) return;
  if (held.safety === "idle") held.journal();
  if (await commit(writing.write, writing.revision)) {
    held.stored(writing);
    tellTabs();
  } else void catchUp();
}

function ended(failure?: { error: unknown }): boolean {
  if (isNewer()) return false;
  if (!failure) page.report("saved");
  else if (failure.error instanceof DOMException && failure.error.name === "VersionError") {
    stopSaving();
  } else {
    database = "behind";
    if (blind || held.revision === undefined) page.report("unopened");
    else if (held.unsaved) page.report(held.safety === "exposed" ? "failed" : "journalled");
  }
  return !isNewer();
}

async function read(): Promise<void> {
  database = "read";
  // In this order, since a journal is cleared only after the database has it.
  const others = othersJournals();
  const [stored, alive] = await Promise.all([readState(), liveTabs(), page.python]);
  const closed = others.filter(({ tab }) => !alive.has(tab));
  const logged: Records = {};
  // The player may move while a result is looked up, so this goes round until nothing is missing.
  for (;;) {
    const chain = follow(stored.revision, byPriority(others), false);
    // A tab that is alive merges its own journal. The clock and repairs are not worth a merge.
    const strays = chain.strays.filter((stray) => stray === held.unsaved || closed.includes(stray));
    const unmerged = strays.filter(({ played }) => played);
    const missing = keysIn(unmerged).filter((key) => !(key in logged));
    if (!missing.length) {
      // The browser has cleared the site's data under an open page, whose game is all there is.
      if (held.revision && !blind && !chain.revision) return;
      for (const stray of strays) if (!stray.played) discardJournal(stray);
      blind = false;
      held.adopt(closed, stored.revision);
      open(stored.records, chain, unmerged, logged);
      return;
    }
    for (const key of missing) logged[key] = await withDatabase((opened) => opened.get("log", key));
  }
}

function byPriority(others: Journal[]): Journal[] {
  const [own, played] = [held.unsaved ? [held.unsaved] : [], (journal: Journal) => journal.played];
  const rest = [...others, ...own].filter((journal) => !played(journal));
  return [...own.filter(played), ...others.filter(played), ...rest];
}

function keysIn(journals: Journal[]): string[] {
  const unmerged = journals.map(({ write }) => write);
  return unmerged.length ? (send({ type: "keys", unmerged }).keys ?? []) : [];
}

function open(stored: Records, chain: Chain, strays: Journal[], results: Records): void {
  if (!held.follow(chain, strays, blind)) return;
  const found = Object.entries(results).map(([key, at]) => [
    key,
    resultAfter(at, key, chain.write),
  ]);
  const [unmerged, logged] = [strays.map((stray) => stray.write), Object.fromEntries(found)];
  send({ type: "open", records: stateAfter(stored, chain.write), unmerged, logged });
}

/** Whether the database has all that the player has done here. */
export async function allSaved(): Promise<boolean> {
  if (!blind) await (held.unsaved ? turns.take() : turns.running);
  return !held.unsaved?.played;
}

/** Have the database take everything, ready for work on the whole log. False if it will not. */
export async function settle(): Promise<boolean> {
  becomeWriter();
  if (!blind) await catchUp();
  return !held.unsaved && !blind && !isNewer();
}

/** What only Python and the journal have, and whether the database is worth asking for the rest. */
export function backlog(): { write: Write | undefined; blind: boolean } {
  return { write: held.unsaved?.write, blind };
}
