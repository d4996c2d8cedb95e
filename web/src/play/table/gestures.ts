// Turns presses on the table into taps and drags, for mouse, pen and finger alike.
//
// A press is recorded in `down`, may become a drag in `moved`, and is judged in `act` when it ends.
// For example, a finger that lands on the 7♥ and moves 10 pixels starts a drag. If it lifts there,
// with no target near, that still counts as a tap, since fingers shake. Had it carried the card to
// a pile that takes it, the move would be made. Long presses are handled in holding.ts.
//
// Presses are matched to where cards are going and not to where they are drawn, so no animation is
// ever in the way.

import { latest, send } from "../../page/intents";
import type { PlaceName } from "../../page/protocol";
import { byId } from "../../shell/dom";
import { activate } from "../../shell/keys";
import { mayBeScreenReader } from "../../shell/screen-reader";
import { Drag } from "./drag";
import { hold, startHolding } from "./holding";
import { contains, type Point } from "./layout";
import { hasPicked, putBack } from "./picked";
import { placeButtons } from "./places";
import { extent, type Spot } from "./spread";
import { beforeDrawing, table, unfold } from "./table";

// The usual limit for a double click on Windows.
const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;
const DRAG_STARTS_PX = 6;
// A thumb rolls as it taps, and an unsteady one wanders for as long as it is down. So a drag that
// stays within this distance, or is short and quick, still counts as a tap.
const SHAKE_PX = 16;
const QUICK_TAP_MS = 300;
// How long to wait for a screen reader's click before treating the press as a finger's.
const CLICK_FOLLOWS_MS = 40;

/** The place and the card under a point. On bare felt there is neither. */
interface Under {
  place?: PlaceName;
  spot?: Spot;
}

/** A press that is in progress, with what was under it when it began. */
interface Press extends Under {
  pointer: number;
  start: Point;
  time: number;
  /**
   * Whether it came so soon after a tap, and so near, that it is the second half of a double tap.
   */
  isSecondTap: boolean;
  /** Whether a screen reader may have sent it. If so a click follows, and is handled like a key. */
  unsure: boolean;
  /** The furthest that it has been from its start. */
  reach: number;
  drag?: Drag;
}

const felt = byId("table");
let press: Press | undefined;
let lastTap: (Point & { time: number }) | undefined;
let lastPointer = Number.NEGATIVE_INFINITY;
let awaitingClick = 0;
/** The table's top left corner in the window, measured when a press begins. */
let corner: Point = { x: 0, y: 0 };

/** Listen for presses on the table, and for clicks that keys or screen readers send to places. */
export function startGestures(): void {
  felt.addEventListener("pointerdown", down);
  felt.addEventListener("pointermove", moved);
  felt.addEventListener("pointerup", up);
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    felt.addEventListener(type, (event) => {
      if (type === "lostpointercapture" && event.target !== felt) return;
      if (event.pointerId === press?.pointer) letGo();
    });
  }
  startHolding();
  addEventListener("blur", letGo);
  beforeDrawing(letGo);
  felt.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that follows a touch could land on a sheet that the touch has just opened.
  felt.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // Otherwise Chromium takes a flicked card for a fling, and spends the next tap on stopping it.
  felt.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  for (const [place, button] of placeButtons) {
    button.addEventListener("click", (event) => {
      if (event.detail !== 0 && event.timeStamp - lastPointer < 500) return;
      clearTimeout(awaitingClick);
      activate(place);
    });
  }
}

/** Return where an event happened, measured from the table's corner. */
function pointOf(event: PointerEvent): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}

/** Return the place and card at a point. Anywhere on the waste means its top card. */
function under(point: Point): Under {
  const { layout, spread } = table;
  if (contains(extent("stock", [], layout), point, layout.width * 0.1)) return { place: "stock" };
  for (const [place, spots] of spread) {
    if (!contains(extent(place, spots, layout), point, layout.width * 0.04)) continue;
    if (place === "waste") return { place, spot: spots.at(-1) };
    return { place, spot: spots.findLast((spot) => spot.y <= Math.max(point.y, spots[0]?.y ?? 0)) };
  }
  return {};
}

/**
 * Handle the start of a press, by recording it and starting the timer for a long press. While a
 * game is being finished, a press stops that instead. A right click on a foundation moves up all
 * the cards that can go.
 */
function down(event: PointerEvent): void {
  if (!mayBeScreenReader(event)) lastPointer = event.timeStamp;
  if (press && (event.button !== 0 || !event.isPrimary)) return;
  letGo();
  if (latest.view?.mode === "finishing") return void send({ type: "stop" });
  corner = felt.getBoundingClientRect();
  const start = pointOf(event);
  const { place, spot } = under(start);
  if (event.button === 2 && place?.startsWith("foundation")) send({ type: "all_up" });
  if (event.button !== 0) return;
  // With a card picked up, a slow tap is still a tap.
  if (!hasPicked()) hold(event, place, letGo);
  const isSecondTap =
    lastTap !== undefined &&
    event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(start.x - lastTap.x, start.y - lastTap.y) < SAME_SPOT_PX;
  const unsure = mayBeScreenReader(event);
  const { pointerId: pointer, timeStamp: time } = event;
  press = { pointer, start, time, place, spot, isSecondTap, unsure, reach: 0 };
  // Capturing the pointer would take a screen reader's click away from its place's button. If the
  // press is really a finger's, it needs no capture.
  if (event.isTrusted && !unsure) felt.setPointerCapture(event.pointerId);
}

/** Return how far the pointer now is from where the press began, as an offset. */
function shiftOf(event: PointerEvent, { start }: Press): Point {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

/** Handle a move of the pointer: start a drag once it has gone far enough, and move the cards. */
function moved(event: PointerEvent): void {
  if (event.pointerId !== press?.pointer) return;
  const shift = shiftOf(event, press);
  press.reach = Math.max(press.reach, Math.hypot(shift.x, shift.y));
  const { spot, reach } = press;
  // A thumb that shakes as it puts a card down is not taking hold of another.
  const starts = reach > (hasPicked() ? SHAKE_PX : DRAG_STARTS_PX);
  const lifts =
    spot?.place.startsWith("pile") || !(spot?.cover || spot?.place.startsWith("foundation"));
  if (starts && !press.drag && spot?.card && lifts) {
    putBack();
    press.drag = new Drag(spot, latest.view?.targets[spot.card] ?? {});
  }
  press.drag?.shift(shift);
}

/**
 * Handle the end of a press. If it may be a screen reader's, first wait to see if a click comes.
 */
function up(event: PointerEvent): void {
  if (!(press?.unsure ?? mayBeScreenReader(event)) || press?.drag) lastPointer = event.timeStamp;
  if (event.pointerId !== press?.pointer) return;
  moved(event);
  const ended = press;
  letGo();
  if (!ended.unsure || ended.drag) act(ended, event);
  else awaitingClick = setTimeout(act, CLICK_FOLLOWS_MS, ended, event);
}

/**
 * Do what a finished press meant: make the dragged move, turn the stock, tap a card, or ask Python
 * why a drop was refused.
 */
function act(ended: Press, event: PointerEvent): void {
  const { place, spot, drag, isSecondTap, reach, start, time } = ended;
  const { x, y } = shiftOf(event, ended);
  const travel = Math.hypot(x, y) / table.layout.width;
  const rolled = travel < 0.3 && event.timeStamp - time < QUICK_TAP_MS;
  if (drag?.move) send({ type: "move", move: drag.move });
  else if (place === "stock") {
    if (travel < 2) send({ type: "draw" });
    lastTap = undefined;
  } else if (spot?.card && place?.startsWith("foundation") && travel > 0.5) {
    send({ type: "misdrop", card: spot.card, place });
  } else if (!drag || rolled || reach < SHAKE_PX) {
    // Ignore the second half of a double tap. It is timed from the last tap that counted, so that
    // steady tapping goes on making moves.
    if (isSecondTap) return;
    lastTap = { ...start, time: event.timeStamp };
    tap(ended);
  } else if (spot?.card && drag.refusedBy) {
    send({ type: "misdrop", card: spot.card, place: drag.refusedBy });
  }
}

/** Open the fold if the tapped card is folded away, and otherwise send the tap to Python. */
function tap({ place, spot }: Under): void {
  if (spot?.cover === "folded" && !hasPicked()) unfold(spot);
  else if (spot?.card || hasPicked()) send({ type: "tap", card: spot?.card, place });
}

/** Forget the current press without acting on it, and put back any dragged cards. */
function letGo(): void {
  press?.drag?.release();
  press = undefined;
}
