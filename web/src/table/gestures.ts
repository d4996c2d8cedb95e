// Taps and drags, for mouse, pen and finger alike.
// They aim at where cards are going, not where they are drawn, so no animation is ever in the way.

import { latest, send } from "../bridge/intents";
import { byId } from "../shell/dom";
import { activate } from "../shell/keys";
import { Drag } from "./drag";
import { contains, type Point } from "./layout";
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

interface Press {
  pointer: number;
  start: Point;
  time: number;
  on: Spot | "stock";
  echo: boolean;
  /** It may be a screen reader's. */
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
      if (
        event.pointerId === press?.pointer &&
        (type === "pointercancel" || event.target === felt)
      ) {
        letGo();
      }
    });
  }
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

function under(point: Point): Press["on"] | undefined {
  const { layout, spread } = table;
  if (contains(extent("stock", [], layout), point, layout.width * 0.1)) return "stock";
  for (const [place, spots] of spread) {
    if (!contains(extent(place, spots, layout), point, layout.width * 0.04)) continue;
    if (place.startsWith("pile")) return spots.findLast((spot) => spot.y <= point.y) ?? spots[0];
    return spots.at(-1);
  }
  return undefined;
}

/**
 * A screen reader's pointer is under a pixel wide, but so is a finger on some phones. They differ
 * in what follows: a finger's click is suppressed, and a screen reader's is handled as a key is.
 */
const maySendClick = ({ width, height }: PointerEvent) => width < 1 && height < 1;

function down(event: PointerEvent): void {
  if (!maySendClick(event)) lastPointer = event.timeStamp;
  if (event.button !== 0 || (press && !event.isPrimary)) return;
  letGo();
  if (latest.view?.playback) {
    if (latest.view.playback === "finishing") send({ type: "stop" });
    return;
  }
  corner = felt.getBoundingClientRect();
  const start = pointOf(event);
  const on = under(start);
  if (!on) return;
  const echo =
    lastTap !== undefined &&
    event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(start.x - lastTap.x, start.y - lastTap.y) < SAME_SPOT_PX;
  const unsure = maySendClick(event);
  press = { pointer: event.pointerId, start, time: event.timeStamp, on, echo, unsure, reach: 0 };
  // Capture would take the click away from its place. A finger needs none.
  if (event.isTrusted && !unsure) felt.setPointerCapture(event.pointerId);
}

function shiftOf(event: PointerEvent, { start }: Press): Point {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

function moved(event: PointerEvent): void {
  if (event.pointerId !== press?.pointer || press.on === "stock") return;
  const shift = shiftOf(event, press);
  press.reach = Math.max(press.reach, Math.hypot(shift.x, shift.y));
  if (!press.drag && press.reach > DRAG_STARTS_PX) {
    const { card, place } = press.on;
    if (!card || place.startsWith("foundation")) return;
    press.drag = new Drag(press.on, latest.view?.targets[card] ?? {});
  }
  press.drag?.shift(shift);
}

function up(event: PointerEvent): void {
  if (!(press?.unsure ?? maySendClick(event)) || press?.drag) lastPointer = event.timeStamp;
  if (event.pointerId !== press?.pointer) return;
  moved(event);
  const ended = press;
  letGo();
  if (!ended.unsure || ended.drag) act(ended, event);
  else awaitingClick = setTimeout(act, CLICK_FOLLOWS_MS, ended, event);
}

function act(ended: Press, event: PointerEvent): void {
  const { on, drag, echo, reach, start, time } = ended;
  const { x, y } = shiftOf(event, ended);
  const travel = Math.hypot(x, y) / table.layout.width;
  const rolled = travel < 0.3 && event.timeStamp - time < QUICK_TAP_MS;
  if (drag?.move) send({ type: "move", move: drag.move });
  else if (on === "stock") {
    if (travel < 2) send({ type: "draw" });
    lastTap = undefined;
  } else if (!drag || rolled || reach < SHAKE_PX) {
    // The wait runs from the tap that counted, so that steady tapping goes on making moves.
    if (echo) return;
    lastTap = { ...start, time: event.timeStamp };
    tap(on);
  } else if (on.card && drag.refusedBy) {
    send({ type: "misdrop", card: on.card, place: drag.refusedBy });
  }
}

function tap(spot: Spot): void {
  if (spot.cover === "folded") unfold(spot);
  else if (spot.card) send({ type: "tap", card: spot.card });
}

function letGo(): void {
  press?.drag?.release();
  press = undefined;
}
