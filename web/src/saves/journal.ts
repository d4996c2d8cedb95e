// The journal holds what the database does not have yet. It is kept in localStorage, which is
// synchronous, so that closing the tab cannot cut a write short.
import type { Write } from "../page/protocol";
import { namesStarting, recall, remember } from "./local-storage";

/** One or more writes in a row, as one. Each write gets a random name, which is its revision. */
export interface Unsaved {
  write: Write;
  revision: string;
  /** The revisions that it follows on from, and so may be stored over. */
  buildsOn: string[];
  /** It holds something that the player did, and not just the clock or a repair. */
  played: boolean;
}

export function readJournal(): Unsaved | undefined {
  const found = recall<Unsaved>("unsaved");
  const { state = {}, log = [] } = found?.write ?? { state: null };
  const isWhole = state?.constructor === Object && [log, found?.buildsOn].every(Array.isArray);
  return isWhole ? found : undefined;
}

export const includes = (later: Unsaved, earlier: Unsaved) =>
  later.revision === earlier.revision || later.buildsOn.includes(earlier.revision);

/** Whether the journal has play from another tab, which this write knows nothing of. */
export function isJournalTaken(unsaved: Unsaved): boolean {
  const journal = readJournal();
  return journal?.played === true && !includes(unsaved, journal);
}

/** Returns whether the journal now has it. */
export const keepJournal = (unsaved: Unsaved) =>
  !isJournalTaken(unsaved) && remember("unsaved", unsaved);

/** Empty the journal, unless it has more than this write, which the database now has. */
export function clearJournal(stored: Unsaved): void {
  const journal = readJournal();
  if (journal && includes(stored, journal)) remember("unsaved", undefined);
}

/** The names of the journals that tabs on an old release left behind. Python converts them. */
export const oldJournals = () => namesStarting("journal");

export function joined(earlier: Write = {}, later: Write = {}): Write {
  return {
    state: { ...earlier.state, ...later.state },
    log: [...(earlier.log ?? []), ...(later.log ?? [])],
    aside: { ...earlier.aside, ...later.aside },
  };
}
