import { latest } from "../page/intents";

const UNDER_WAY_MS = 150;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** What the time of each animation is multiplied by. At 0 there are none. */
export function pace(): number {
  return reduced.matches ? 0 : { normal: 1, fast: 0.5, off: 0 }[latest.settings?.speed ?? "normal"];
}

/** For work that the eye would not miss, so that it holds up no card that is setting off. */
export function onceUnderWay(work: () => void): void {
  if (pace()) setTimeout(work, UNDER_WAY_MS);
  else work();
}
