// How a pile fits its column: first it tightens, then its middle folds.
// Lengths are in card widths.

/** What a covered card shows while there is room. */
export const ROOMY = 0.54;
/** A folded card keeps enough to be grabbed, unless a needed card wants the room. */
const GRABBABLE = 0.12;
const SLIVER = 0.018;

/**
 * How much shows of each of a pile's covered cards, within `room`. `open` is the least that can be
 * read, and `needed` lists the cards to keep so beside the first and last, the most needed first.
 */
export function strips(covered: number, room: number, open: number, needed: number[]): number[] {
  if (covered * open <= room) return Array(covered).fill(Math.min(ROOMY, room / covered));
  const fits = (folded: number) => Math.floor((room - covered * folded) / (open - folded));
  const wanted = [0, ...needed, covered - 1, covered - 2].filter((at) => at >= 0 && at < covered);
  const kept = new Set([...new Set(wanted)].slice(0, Math.max(0, fits(SLIVER))));
  // Where the fold is too tight to grab anyway, more of the end is worth more than a looser fold.
  const most = fits(GRABBABLE) > 0 ? fits(GRABBABLE) : fits(2 * SLIVER);
  for (let index = covered - 1; kept.size < most; index--) kept.add(index);
  const folded = (room - kept.size * open) / (covered - kept.size);
  return Array.from({ length: covered }, (_, index) => (kept.has(index) ? open : folded));
}
