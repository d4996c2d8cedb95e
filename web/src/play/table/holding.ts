// What a press does by lasting: the stock keeps turning, and the foundations take all that they can.

import { latest, send } from "../../page/intents";
import type { Intent, PlaceName } from "../../page/protocol";
import { onSheetChange } from "../../shell/slips";

/** A press that lasts this long is no tap. */
export const HOLD_MS = 450;
const WANDER_PX = 40;

let holder: PointerEvent | undefined;
let timer = 0;
let turnedAt = 0;

/** Long enough to read the cards that a turn shows. */
const turnTime = () => 240 + 60 * (latest.view?.shape.fan ?? 3);

export function startHolding(): void {
  addEventListener("blur", end);
  onSheetChange(end);
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId, clientX, clientY }) => {
      if (pointerId !== holder?.pointerId) return;
      const travel = Math.hypot(clientX - holder.clientX, clientY - holder.clientY);
      if (type !== "pointermove" || travel > WANDER_PX) end();
    });
  }
}

/** `begun` is told once the press has become a hold. */
export function hold(press: PointerEvent, place: PlaceName | undefined, begun: () => void): void {
  const act = (intent: Intent) => {
    begun();
    if (send(intent).view && place === "stock") {
      timer = setTimeout(act, turnTime(), { type: "turn_on" });
    }
  };
  end();
  holder = press;
  if (place === "stock") timer = setTimeout(act, HOLD_MS, { type: "draw" });
  else if (place?.startsWith("foundation")) timer = setTimeout(act, HOLD_MS, { type: "all_up" });
}

function end(): void {
  clearTimeout(timer);
  holder = undefined;
}

/** A held key repeats too fast to read, and would run on into the next pass. */
export function turnByKey({ repeat, timeStamp }: KeyboardEvent): void {
  if (repeat && timeStamp - turnedAt < turnTime()) return;
  turnedAt = timeStamp;
  send({ type: repeat ? "turn_on" : "draw" });
}
