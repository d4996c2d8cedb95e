// What a press does by lasting: the stock keeps turning, and the foundations take all that they can.

import { latest, send } from "../bridge/intents";
import type { Intent, Place } from "../bridge/protocol";

/** A press that lasts this long is no tap. */
export const HOLD_MS = 450;

let timer = 0;
let turnedAt = 0;

/** Long enough to read the cards that a turn shows. */
const turnTime = () => 300 + 60 * (latest.view?.fan ?? 3);

/** `begun` is told once the press has become a hold. */
export function startHold(place: Place, begun: () => void): void {
  const act = (intent: Intent) => {
    begun();
    if (send(intent).view && place === "stock") {
      timer = setTimeout(act, turnTime(), { type: "turn_on" });
    }
  };
  if (place === "stock") timer = setTimeout(act, HOLD_MS, { type: "draw" });
  else if (place.startsWith("foundation")) timer = setTimeout(act, HOLD_MS, { type: "all_up" });
}

export function endHold(): void {
  clearTimeout(timer);
}

/** A held key repeats too fast to read, and would run on into the next pass. */
export function turnByKey({ repeat, timeStamp }: KeyboardEvent): void {
  if (repeat && timeStamp - turnedAt < turnTime()) return;
  turnedAt = timeStamp;
  send({ type: repeat ? "turn_on" : "draw" });
}
