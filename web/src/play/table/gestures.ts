// Taps and drags, for mouse, pen and finger alike.
// They aim at where cards are going, not where they are drawn, so no animation is ever in the way.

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

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 24;
const DRAG_STARTS_PX = 6;
// A thumb rolls as it taps, and an unsteady one wanders for as long as it is down.
const SHAKE_PX = 16;
const QUICK_TAP_MS = 300;
const CLICK_FOLLOWS_MS = 40;

/** On bare felt it has neither. */
interface Under {
  place?: PlaceName;
  spot?: Spot;
}

interface Press extends Under {
  pointer: number;
  start: Point;
  time: number;
  echo: boolean;
  /** It may be a screen reader's, whose click follows and is handled as a key is. */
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
let corner: Point = { x: 0, y: 0 };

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

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}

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

function down(event: PointerEvent): void {
  if (!mayBeScreenReader(event)) lastPointer = event.timeStamp;
  if (press && (event.button !== 0 || !event.isPrimary)) return;
  letGo();
  if (latest.view?.mode && latest.view.mode !== "puzzle") {
    if (latest.view.mode === "finishing") send({ type: "stop" });
    return;
  }
  corner = felt.getBoundingClientRect();
  const start = pointOf(event);
  const { place, spot } = under(start);
  if (event.button === 2 && place?.startsWith("foundation")) send({ type: "all_up" });
  if (event.button !== 0) return;
  // With a card picked up, a slow tap is still a tap.
  if (!hasPicked()) hold(event, place, letGo);
  const echo =
    lastTap !== undefined &&
    event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(start.x - lastTap.x, start.y - lastTap.y) < SAME_SPOT_PX;
  const unsure = mayBeScreenReader(event);
  const { pointerId: pointer, timeStamp: time } = event;
  press = { pointer, start, time, place, spot, echo, unsure, reach: 0 };
  // Capture would take the click away from its place. A finger needs none.
  if (event.isTrusted && !unsure) felt.setPointerCapture(event.pointerId);
}

function shiftOf(event: PointerEvent, { start }: Press): Point {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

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

function up(event: PointerEvent): void {
  if (!(press?.unsure ?? mayBeScreenReader(event)) || press?.drag) lastPointer = event.timeStamp;
  if (event.pointerId !== press?.pointer) return;
  moved(event);
  const ended = press;
  letGo();
  if (!ended.unsure || ended.drag) act(ended, event);
  else awaitingClick = setTimeout(act, CLICK_FOLLOWS_MS, ended, event);
}

function act(ended: Press, event: PointerEvent): void {
  const { place, spot, drag, echo, reach, start, time } = ended;
  const { x, y } = shiftOf(event, ended);
  const travel = Math.hypot(x, y) / table.layout.width;
  const rolled = travel < 0.3 && event.timeStamp - time < QUICK_TAP_MS;
  if (drag?.move) send({ type: "move", move: drag.move });
  else if (place === "stock") {
    if (travel < 2) send({ type: "draw" });
    lastTap = undefined;
  } else if (!drag || rolled || reach < SHAKE_PX) {
    // The wait runs from the tap that counted, so that steady tapping goes on making moves.
    if (echo) return;
    lastTap = { ...start, time: event.timeStamp };
    tap(ended);
  } else if (spot?.card && drag.refusedBy) {
    send({ type: "misdrop", card: spot.card, place: drag.refusedBy });
  }
}

function tap({ place, spot }: Under): void {
  if (spot?.cover === "folded" && !hasPicked()) unfold(spot);
  else if (spot?.card || hasPicked()) send({ type: "tap", card: spot?.card, place });
}

function letGo(): void {
  press?.drag?.release();
  press = undefined;
}
