// Decides when each card of a move starts to move. The first frame only starts the leading card or
// run, which the browser has drawn already, so the move responds at once. Whatever has still to be
// drawn follows a moment later.
//
// For example, when the reserve's top card goes to a pile, it waits 0 ms, and the card under it
// waits 45 ms to turn over. When three cards are turned from the stock, they wait 0, 45 and 90 ms.
import type { Spot, Spread } from "./spread";

// The usual gap between one card and the next.
const NEXT_MS = 45;
// However many cards go one by one, the last sets off within this time.
const LAST_MS = 450;

/** Return how many milliseconds each card waits before it moves, indexed by the card's slot. */
export function departures(before: Spread, after: Spread): number[] {
  const was = new Map([...before.values()].flat().map((spot) => [spot.slot, spot]));
  const waits: number[] = Array(52).fill(NEXT_MS);
  const rising: Spot[] = [];
  for (const [place, spots] of after) {
    const come = spots.filter(({ slot }) => was.get(slot)?.place !== place);
    if (place.startsWith("foundation")) rising.push(...come);
    // Cards turned from the stock go one by one, but the cards of a run keep together.
    else if (place === "waste" || place === "stock") inTurn(come.slice(-3));
    else for (const { slot } of come) waits[slot] = 0;
  }
  inTurn(rising.sort((one, other) => one.index - other.index));
  return waits;

  /** Set the waits of these cards so that they leave one after another. */
  function inTurn(spots: Spot[]): void {
    const gap = Math.min(NEXT_MS, LAST_MS / spots.length);
    for (const [at, { slot }] of spots.entries()) waits[slot] = at * gap;
  }
}
