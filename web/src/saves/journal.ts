// The journal holds what the database does not have yet. It is kept in localStorage, which is
// synchronous, so that closing the tab cannot cut a write short.
import type { Write } from "../page/protocol";
import { namesStarting, recall, remember } from "./local-storage";

/** One or more writes in a row, joined into one. Each write gets a random name, its revision. */
export interface Unsaved {
  write: Write;
  revision: string;
  /** The revisions that it follows on from, and so may be stored over. */
  buildsOn: string[];
  /** Whether it holds something that the player did, and not just the clock or a repair. */
  played: boolean;
}

/** Return the write in the journal, or undefined if there is none or it is malformed. */
export function readJournal(): Unsaved | undefined {
  const found = recall<Unsaved>("unsaved");
  const { state = {}, log = [] } = found?.write ?? { state: null };
  const isWhole = state?.constructor === Object && [log, found?.buildsOn].every(Array.isArray);
  return isWhole ? found : undefined;
}

/** Return whether `later` is the same write as `earlier`, or was built on it. */
export const includes = (later: Unsaved, earlier: Unsaved) =>
  later.revision === earlier.revision || later.buildsOn.includes(earlier.revision);

/** Return whether the journal has play from another tab that this write does not include. */
export function isJournalTaken(unsaved: Unsaved): boolean {
  const journal = readJournal();
  return journal?.played === true && !includes(unsaved, journal);
}

/**
 * Put a write in the journal, unless that would erase another tab's play. Return whether it did.
 */
export const keepJournal = (unsaved: Unsaved) =>
  !isJournalTaken(unsaved) && remember("unsaved", unsaved);

/**
 * Empty the journal now that the database has `stored`, unless the journal holds more than that.
 */
export function clearJournal(stored: Unsaved): void {
  const journal = readJournal();
  if (journal && includes(stored, journal)) remember("unsaved", undefined);
}

/**
 * Return the names of the journals that tabs on an old release left behind, for Python to convert.
 */
export const oldJournals = () => namesStarting("journal");

/** Return two writes as one. The later one's records win, and the results of both are kept. */
export function joined(earlier: Write = {}, later: Write = {}): Write {
  return {
    state: { ...earlier.state, ...later.state },
    log: [...(earlier.log ?? []), ...(later.log ?? [])],
    aside: { ...earlier.aside, ...later.aside },
  };
}
