import { latest } from "../bridge/intents";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** What the time of each animation is multiplied by. At 0 there are none. */
export function pace(): number {
  return reduced.matches ? 0 : { normal: 1, fast: 0.5, off: 0 }[latest.settings?.speed ?? "normal"];
}
