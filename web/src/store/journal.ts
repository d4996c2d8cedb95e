// Each tab's journal: what it has done that the database does not have yet. It is kept in
// localStorage, which is synchronous, so that closing the tab cannot cut a write short.
import type { Write } from "../bridge/protocol";
import { namesStarting, recall, remember } from "./local-storage";
import { includes, thisTab } from "./revisions";
import { joined, named } from "./writes";

export interface Journal {
  tab: string;
  revision: string;
  write: Write;
  /** It holds something that the player did, and not just the clock or a repair. */
  played: boolean;
  /** It was written without a sight of the database. */
  blind: boolean;
}

const NAME = "journal";

export function keepJournal(journal: Journal | undefined): boolean {
  return remember(`${NAME}-${thisTab}`, journal);
}

export function othersJournals(): Journal[] {
  const journals = namesStarting(NAME).flatMap((name) => read(name) ?? []);
  return journals.filter(({ tab }) => tab !== thisTab);
}

/** Unless its tab has added to it meanwhile. */
export function discardJournal({ tab, revision }: Journal): void {
  for (const name of [`${NAME}-${tab}`, NAME]) {
    if (read(name)?.revision === revision) remember(name, undefined);
  }
}

function read(name: string): Journal | undefined {
  const found = recall<Journal & { after?: string }>(name);
  if (!found || !isWrite(found.write)) return undefined;
  if (name !== NAME) return typeof found.revision === "string" ? found : undefined;
  // Format 1 had one journal, which held everything that its tab had written since `after`.
  const revision = `${found.tab}:Infinity ${found.after}`;
  const write = named(found.write, revision);
  return { tab: found.tab, revision, write, played: true, blind: false };
}

function isWrite(write: Write): boolean {
  const isObject = (part: unknown) => part?.constructor === Object;
  const { state = {}, log = {}, amended = {}, aside = [] } = write ?? {};
  return Array.isArray(aside) && [write, state, log, amended, ...aside].every(isObject);
}

export interface Chain {
  revision: string;
  /** What the links add to the database, if anything. */
  write?: Write;
  links: Journal[];
  /** Those that went another way, and can only be merged. */
  strays: Journal[];
}

/** Follow the journals on from a revision. Of two that part ways, the one listed first is taken. */
export function follow(revision: string, journals: Journal[], blind: boolean): Chain {
  const chain: Chain = { revision, links: [], strays: [] };
  for (const journal of journals) {
    if (includes(revision, journal.revision)) continue;
    if (includes(chain.revision, journal.revision)) chain.links.push(journal);
    else if (includes(journal.revision, chain.revision) && journal.blind === blind) {
      chain.revision = journal.revision;
      chain.write = joined(chain.write, journal.write);
      chain.links.push(journal);
    } else chain.strays.push(journal);
  }
  return chain;
}
