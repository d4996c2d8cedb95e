// Long presses. Holding the stock keeps turning it, and holding a foundation moves up all the cards
// that can go.

import { latest, send } from "../../page/intents";
import type { Intent, PlaceName } from "../../page/protocol";
import { onSheetChange } from "../../shell/slips";

/** A press that lasts this long is a hold, and no longer a tap. */
export const HOLD_MS = 450;
const WANDER_PX = 40;

let holder: PointerEvent | undefined;
let timer = 0;
let turnedAt = 0;

/** Return the milliseconds between turns of a held stock: long enough to read the cards shown. */
const turnTime = () => 240 + 60 * (latest.view?.shape.fan ?? 3);

/** End a hold when its pointer lifts or wanders, a sheet opens or closes, or the window blurs. */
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

/**
 * Start timing a press on a place. If it is on the stock or a foundation and it lasts, call `begun`
 * and act. `begun` is called again before each further turn of the stock.
 */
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

/** Stop the current hold, or the wait for one. */
function end(): void {
  clearTimeout(timer);
  holder = undefined;
}

/**
 * Turn the stock for a key press. A held key is slowed down so that the cards can be read, and
 * stops at the end of the stock so that it does not run on into the next pass.
 */
export function turnByKey({ repeat, timeStamp }: KeyboardEvent): void {
  if (repeat && timeStamp - turnedAt < turnTime()) return;
  turnedAt = timeStamp;
  send({ type: repeat ? "turn_on" : "draw" });
}
