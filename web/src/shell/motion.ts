// The speed of animations, from the player's setting and the system's wish for reduced motion.
import { latest } from "../page/intents";

const UNDER_WAY_MS = 150;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Return the factor for every animation's duration: 1 for normal, 0.5 for fast, and 0 for none. */
export function pace(): number {
  return reduced.matches ? 0 : { normal: 1, fast: 0.5, off: 0 }[latest.settings?.speed ?? "normal"];
}

/**
 * Do this work a moment later, once any cards have started to move, or now if animations are off.
 * It is for work whose delay nobody would see, so that it does not hold up a move.
 */
export function onceUnderWay(work: () => void): void {
  if (pace()) setTimeout(work, UNDER_WAY_MS);
  else work();
}
