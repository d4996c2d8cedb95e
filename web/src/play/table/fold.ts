// Fits a long pile into the height that it has. Each covered card shows a strip of its top edge. As
// the pile grows, the strips first shrink evenly. When they would be too thin to read, the pile
// folds: a few cards keep a readable strip, and the others share what is left.
//
// Lengths are in card widths. For example, 8 covered cards that each need 0.32 to be read do not
// fit in 1.6. So the first and the last two keep 0.32, and the five between get 0.128 each.

/** The height of a covered card's strip while there is plenty of room. */
export const ROOMY = 0.54;

/** Return the strip in which a covered card's rank reads well. A large card's rank is smaller. */
export const readableStrip = (large: boolean) => (large ? 0.26 : 0.32);

/** Return the least strip that shows a whole rank. A pile is spaced evenly down to this. */
export const leastStrip = (large: boolean) => 0.9 * readableStrip(large);

/**
 * A folded card keeps this much, so that it can be grabbed, unless a needed card wants the room.
 */
const GRABBABLE = 0.12;
/** The least that a folded card is squeezed to for the sake of a needed card. */
const SLIVER = 0.018;

/**
 * Return the height of the strip that shows of each of a pile's `covered` cards, within `room`.
 *
 * As far as there is room, a strip that can be read is given to the first
 * card, then to the indexes in `needed` (most needed first), and then to the last cards.
 */
export function strips(covered: number, room: number, large: boolean, needed: number[]): number[] {
  const open = readableStrip(large);
  if (covered * leastStrip(large) <= room)
    return Array(covered).fill(Math.min(ROOMY, room / covered));
  const fits = (folded: number) => Math.floor((room - covered * folded) / (open - folded));
  const wanted = [0, ...needed, covered - 1, covered - 2].filter((at) => at >= 0 && at < covered);
  const kept = new Set([...new Set(wanted)].slice(0, Math.max(0, fits(SLIVER))));
  // Keep more of the last cards readable while the folded ones can still be grabbed. If they are
  // too thin to grab anyway, readable cards are worth more than a looser fold.
  const most = fits(GRABBABLE) > 0 ? fits(GRABBABLE) : fits(2 * SLIVER);
  for (let index = covered - 1; kept.size < most; index--) kept.add(index);
  const folded = (room - kept.size * open) / (covered - kept.size);
  return Array.from({ length: covered }, (_, index) => (kept.has(index) ? open : folded));
}
