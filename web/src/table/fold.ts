// How a pile fits its column: first it tightens, then its middle folds.
// Lengths are in card widths.
import { STRIP } from "./layout";

/** The least of a card that can be read. */
export const READABLE = 0.32;
/** A folded card keeps enough to be grabbed, unless a needed card wants the room. */
const GRABBABLE = 0.12;
const SLIVER = 0.018;

/**
 * How much shows of each of a pile's covered cards, within `room`.
 * `needed` lists the cards to keep open beside the first and last, the most needed first.
 */
export function strips(covered: number, room: number, needed: number[]): number[] {
  if (covered * READABLE <= room) return Array(covered).fill(Math.min(STRIP, room / covered));
  const fits = (folded: number) => Math.floor((room - covered * folded) / (READABLE - folded));
  const wanted = [0, ...needed, covered - 1, covered - 2].filter((at) => at >= 0 && at < covered);
  const open = new Set([...new Set(wanted)].slice(0, Math.max(0, fits(SLIVER))));
  // Where the fold is too tight to grab anyway, more of the end is worth more than a looser fold.
  const most = fits(GRABBABLE) > 0 ? fits(GRABBABLE) : fits(2 * SLIVER);
  for (let index = covered - 1; open.size < most; index--) open.add(index);
  const folded = (room - open.size * READABLE) / (covered - open.size);
  return Array.from({ length: covered }, (_, index) => (open.has(index) ? READABLE : folded));
}
