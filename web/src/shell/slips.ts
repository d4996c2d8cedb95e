// Input aimed at one screen must never act on the one that replaces it.
import type { Point } from "../play/table/layout";
import { tellEach } from "./listeners";

// Longer than a double tap, and about as long as it takes to see a new screen and aim at it.
const QUIET_MS = 450;
// Each tap that is ignored is likely to have another behind it.
const DRUMMING_MS = 300;
const NEAR_PX = 64;
const CONTROLS = "#table, button:not([data-place]), a, label, summary, dialog";
const PRESSING_KEYS = [" ", "Enter", "Escape"];

const listeners: (() => void)[] = [];
let changedAt = Number.NEGATIVE_INFINITY;

export const currentSheet = () => document.querySelector("dialog[open]");

/** Hears a sheet open or close. */
export function onSheetChange(listener: () => void): void {
  listeners.push(listener);
}

export function guardAgainstSlips(): void {
  const observer = new MutationObserver(() => {
    changedAt = performance.now();
    tellEach(listeners, []);
  });
  for (const sheet of document.querySelectorAll("dialog")) {
    observer.observe(sheet, { attributeFilter: ["open"] });
  }
  guardPresses();
  guardKeys();
}

function ignore(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** A press is ignored if it comes soon after the last, and close by, but that control has gone. */
function guardPresses(): void {
  let last: (Point & { control?: Element | null; began: number }) | undefined;
  let quietUntil = 0;
  let deafUntil = 0;
  const controlAt = ({ x, y }: Point) => document.elementFromPoint(x, y)?.closest(CONTROLS);

  const down = (event: PointerEvent) => {
    const { clientX: x, clientY: y, timeStamp } = event;
    const stale =
      last !== undefined &&
      timeStamp < Math.max(quietUntil, changedAt + QUIET_MS) &&
      Math.hypot(x - last.x, y - last.y) < NEAR_PX &&
      controlAt(last) !== last.control;
    deafUntil = stale ? Number.POSITIVE_INFINITY : 0;
    quietUntil = stale ? Math.max(quietUntil, timeStamp + DRUMMING_MS) : timeStamp + QUIET_MS;
    if (stale) event.stopImmediatePropagation();
    else last = { x, y, control: controlAt({ x, y }), began: performance.now() };
  };
  // The click comes after the finger has lifted, and lands on whatever is there by then.
  const up = ({ timeStamp }: PointerEvent) => {
    if (deafUntil || (last && changedAt > last.began)) deafUntil = timeStamp + DRUMMING_MS;
    else quietUntil = timeStamp + QUIET_MS;
  };
  const click = (event: MouseEvent) => {
    if (event.isTrusted && event.detail && event.timeStamp < deafUntil) ignore(event);
  };
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("mousedown", click, true);
  addEventListener("click", click, true);
}

/** A key cannot press anything in a sheet not yet seen, or go on pressing into the next screen. */
function guardKeys(): void {
  let last = { key: "", began: 0 };
  let ignored = "";

  const down = (event: KeyboardEvent) => {
    const { key, repeat, timeStamp } = event;
    const soon = timeStamp < changedAt + QUIET_MS;
    const twice = key === last.key && (soon || repeat);
    // The list of moves is a step of play, and practised hands answer it unseen.
    const unseen = soon && key !== "Escape" && currentSheet()?.matches(":not(#choices)");
    const stale = PRESSING_KEYS.includes(key) && changedAt > last.began && (twice || unseen);
    ignored = stale ? key : "";
    if (stale) ignore(event);
    else last = { key, began: performance.now() };
  };
  addEventListener("keydown", down, true);
  addEventListener("keyup", (event) => event.key === ignored && ignore(event), true);
  addEventListener("pointerdown", () => Object.assign(last, { key: "" }), true);
}
