// A revision names one write and those that it builds on: `tab:count` for each of the last few
// tabs that wrote, newest first. Storage that was never written to has the revision "".

// One that has dropped off the end only costs a merge that changes nothing.
const TABS_KEPT = 12;

export const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("");
let writes = 0;

function stamps(revision: string): [tab: string, count: number][] {
  return (revision.match(/\S+/g) ?? []).map((stamp) => {
    const [tab = "", count] = stamp.split(":");
    return [tab, Number(count) || 0];
  });
}

/** Whether `later` was written in the knowledge of `earlier`. */
export function includes(later: string, earlier: string): boolean {
  const [last] = stamps(earlier);
  return !last || stamps(later).some(([tab, count]) => tab === last[0] && count >= last[1]);
}

/** The revision of this tab's next write, which builds on all of these. */
export function nextRevision(...bases: string[]): string {
  const counts = new Map([[thisTab, ++writes]]);
  for (const [tab, count] of bases.flatMap(stamps)) {
    counts.set(tab, Math.max(count, counts.get(tab) ?? 0));
  }
  return Array.from(counts, (stamp) => stamp.join(":"))
    .slice(0, TABS_KEPT)
    .join(" ");
}
