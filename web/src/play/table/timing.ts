// When each card of a move sets off. The first frame only starts the leading card or run, which the
// browser has drawn already. Whatever has still to be drawn follows a moment later.
import type { Spot, Spread } from "./spread";

const NEXT_MS = 45;
const LAST_MS = 450;

/** For each slot, how long its card waits. */
export function departures(before: Spread, after: Spread): number[] {
  const was = new Map([...before.values()].flat().map((spot) => [spot.slot, spot]));
  const waits: number[] = Array(52).fill(NEXT_MS);
  const rising: Spot[] = [];
  for (const [place, spots] of after) {
    const come = spots.filter(({ slot }) => was.get(slot)?.place !== place);
    if (place.startsWith("foundation")) rising.push(...come);
    // A turn's cards go one by one, and a run's keep together.
    else if (place === "waste" || place === "stock") inTurn(come.slice(-3));
    else for (const { slot } of come) waits[slot] = 0;
  }
  inTurn(rising.sort((one, other) => one.index - other.index));
  return waits;

  function inTurn(spots: Spot[]): void {
    const gap = Math.min(NEXT_MS, LAST_MS / spots.length);
    for (const [at, { slot }] of spots.entries()) waits[slot] = at * gap;
  }
}
