// Ignores slips. A slip is input that was aimed at one screen, but would act on the screen that has
// just replaced it.
//
// For example, the player double-taps a button that closes a sheet. The first tap closes it, and
// the second would land on the card underneath and move it. That tap comes soon after the first and
// near it, but a different control is now there, so it is ignored. Likewise, a Space meant for the
// stock must not press a button in a win sheet that has only just opened.
import type { Point } from "../play/table/layout";
import { tellEach } from "./listeners";

// Longer than a double tap, and about as long as it takes to see a new screen and aim at it.
const QUIET_MS = 450;
// Each tap that is ignored is likely to have another behind it, so the guard lasts this much
// longer.
const DRUMMING_MS = 300;
const NEAR_PX = 64;
const CONTROLS = "#table, button:not([data-place]), a, label, summary, dialog";
const PRESSING_KEYS = [" ", "Enter", "Escape"];

const listeners: (() => void)[] = [];
/** When a sheet last opened or closed. */
let changedAt = Number.NEGATIVE_INFINITY;

/** Return the sheet that is open, or null. */
export const currentSheet = () => document.querySelector("dialog[open]");

/** Call `listener` whenever a sheet opens or closes. */
export function onSheetChange(listener: () => void): void {
  listeners.push(listener);
}

/** Start watching for sheets that open or close, and ignoring presses and keys that are slips. */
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

/** Stop an event from reaching any other listener, and from having its default effect. */
function ignore(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/**
 * Ignore any press that comes soon after the last and close by, if the control that the last one
 * pressed is no longer there. Also ignore the click of a press during which a sheet opened or
 * closed.
 */
function guardPresses(): void {
  let last: (Point & { control?: Element | null; began: number }) | undefined;
  // Until this time, a press may be a slip.
  let quietUntil = 0;
  // Until this time, clicks are ignored.
  let ignoreClicksUntil = 0;
  const controlAt = ({ x, y }: Point) => document.elementFromPoint(x, y)?.closest(CONTROLS);

  const down = (event: PointerEvent) => {
    const { clientX: x, clientY: y, timeStamp } = event;
    const isSlip =
      last !== undefined &&
      timeStamp < Math.max(quietUntil, changedAt + QUIET_MS) &&
      Math.hypot(x - last.x, y - last.y) < NEAR_PX &&
      controlAt(last) !== last.control;
    ignoreClicksUntil = isSlip ? Number.POSITIVE_INFINITY : 0;
    quietUntil = isSlip ? Math.max(quietUntil, timeStamp + DRUMMING_MS) : timeStamp + QUIET_MS;
    if (isSlip) event.stopImmediatePropagation();
    else last = { x, y, control: controlAt({ x, y }), began: performance.now() };
  };
  // The click comes after the finger has lifted, and lands on whatever is there by then.
  const up = ({ timeStamp }: PointerEvent) => {
    if (ignoreClicksUntil || (last && changedAt > last.began))
      ignoreClicksUntil = timeStamp + DRUMMING_MS;
    else quietUntil = timeStamp + QUIET_MS;
  };
  const click = (event: MouseEvent) => {
    if (event.isTrusted && event.detail && event.timeStamp < ignoreClicksUntil) ignore(event);
  };
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("mousedown", click, true);
  addEventListener("click", click, true);
}

/**
 * Ignore Space, Enter and Escape when they repeat into the screen that follows a sheet's opening or
 * closing. Also ignore Space and Enter in a sheet that is too new to have been seen.
 */
function guardKeys(): void {
  let last = { key: "", began: 0 };
  let ignored = "";

  const down = (event: KeyboardEvent) => {
    const { key, repeat, timeStamp } = event;
    const soon = timeStamp < changedAt + QUIET_MS;
    const twice = key === last.key && (soon || repeat);
    // The list of moves is exempt: it is a step of play, which a practised player answers unseen.
    const unseen = soon && key !== "Escape" && currentSheet()?.matches(":not(#choices)");
    const isSlip = PRESSING_KEYS.includes(key) && changedAt > last.began && (twice || unseen);
    ignored = isSlip ? key : "";
    if (isSlip) ignore(event);
    else last = { key, began: performance.now() };
  };
  addEventListener("keydown", down, true);
  addEventListener("keyup", (event) => event.key === ignored && ignore(event), true);
  addEventListener("pointerdown", () => Object.assign(last, { key: "" }), true);
}
