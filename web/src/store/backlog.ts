// What this tab's Python holds beyond the database, and how safe that is.
import type { Write } from "../bridge/protocol";
import { type Chain, discardJournal, type Journal, keepJournal } from "./journal";
import { includes, nextRevision, thisTab } from "./revisions";
import { isWriter } from "./tabs";
import { joined, named } from "./writes";

export class Backlog {
  /** Of what Python holds. It has none until it is opened. */
  revision: string | undefined;
  unsaved: Journal | undefined;
  /** `idle`: this tab has not undertaken to store it. `exposed`: it has, but the journal refused. */
  safety: "idle" | "journalled" | "exposed" = "idle";
  /** Closed tabs' journals, which can go once something else holds their writes. */
  private orphans: Journal[] = [];

  get isOursToStore(): boolean {
    return this.safety !== "idle" || Boolean(this.unsaved?.played) || isWriter();
  }

  add(write: Write, played: boolean, blind: boolean): void {
    const revision = nextRevision(this.revision ?? "");
    this.revision = revision;
    this.unsaved = {
      tab: thisTab,
      revision,
      write: joined(this.unsaved?.write, named(write, revision)),
      played: played || Boolean(this.unsaved?.played),
      blind,
    };
  }

  journal(): void {
    const kept = keepJournal(this.unsaved);
    this.safety = !this.unsaved ? "idle" : kept ? "journalled" : "exposed";
    if (this.safety === "journalled") this.discardOrphans(this.revision ?? "");
  }

  stored(written: Journal): void {
    if (this.unsaved === written) {
      this.unsaved = undefined;
      this.journal();
    }
    this.discardOrphans(written.revision);
  }

  adopt(orphans: Journal[], stored?: string): void {
    this.orphans = orphans;
    if (stored !== undefined) this.discardOrphans(stored);
  }

  /** Start from a chain of journals, with strays to merge. Returns whether that is news. */
  follow({ revision, write, links }: Chain, strays: Journal[], blind: boolean): boolean {
    const changed = revision !== this.revision || strays.length > 0;
    const isOurs = (link: Journal) => link === this.unsaved || this.orphans.includes(link);
    const played = links.some((link) => link.played && isOurs(link));
    this.unsaved = write && { tab: thisTab, revision, write, played, blind };
    this.revision = revision;
    if (strays.length) this.revision = nextRevision(revision, ...strays.map((it) => it.revision));
    else if (this.safety !== "idle" && (changed || !this.unsaved)) {
      keepJournal(played ? this.unsaved : undefined);
      this.safety = "idle";
    }
    return changed;
  }

  private discardOrphans(safe: string): void {
    const spent = this.orphans.filter((orphan) => includes(safe, orphan.revision));
    this.orphans = this.orphans.filter((orphan) => !spent.includes(orphan));
    spent.forEach(discardJournal);
  }
}
