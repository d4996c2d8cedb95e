// The keyboard, and the clicks that assistive technology sends to places.

import { isReviewing, latest, on, send } from "../page/intents";
import type { PlaceName } from "../page/protocol";
import { turnByKey } from "../play/table/holding";
import { placeButtons, placesInUse } from "../play/table/places";
import { byId, root } from "./dom";
import { currentSheet, onSheetChange } from "./slips";

const PLACE_KEYS: Record<string, PlaceName> = {
  w: "waste",
  r: "reserve",
  1: "pile-1",
  2: "pile-2",
  3: "pile-3",
  4: "pile-4",
};
const BUTTON_KEYS: Record<string, string> = {
  n: "open-new",
  h: "hint",
  f: "finish",
  c: "open-chances",
};
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Act on a place chosen by key or screen reader: turn the stock, or ask Python to play from it. */
export function activate(place: PlaceName): void {
  send(place === "stock" ? { type: "draw" } : { type: "activate", place });
}

/**
 * Listen for the game's keys, and note on the root element whether a pointer or key was used last.
 */
export function startKeys(): void {
  // A sheet takes the focus as it opens, and browsers then draw a focus ring even for a finger.
  // With `data-pointing`, the stylesheet can tell that no keyboard is in use.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => root.toggleAttribute("data-pointing", type !== "keydown"), true);
  }
  // A button pressed with the mouse must not take the focus, or Space would press it again.
  // A screen reader's press counts no clicks, and its user needs the focus to stay.
  document.addEventListener("mousedown", (event) => {
    const target = event.target as Element;
    if (!event.detail || target.closest("dialog") || !target.closest("button")) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  });
  let hasTabbed = false;
  onSheetChange(() => {
    hasTabbed = false;
  });
  document.addEventListener("keydown", (event) => {
    const sheet = currentSheet();
    if (event.altKey || (sheet && sheet.id !== "ending")) return;
    // An ending opens by itself, so a Space there is likely to be meant for the stock. Until the
    // player has moved the focus, it presses no button.
    if (sheet && event.key === "Tab") hasTabbed = true;
    if (sheet && event.key === " " && !hasTabbed) event.preventDefault();
    const command = event.ctrlKey || event.metaKey;
    if (command ? undoOrRedo(event) : !sheet && handleKey(event)) event.preventDefault();
  });
  // After Deal, the focus would go back to New, which a Space meant for the stock would then press.
  on("dealt", () => setTimeout(leaveToolbar));
  // Firefox presses a button when Space comes up, whatever happened when it went down.
  document.addEventListener("keyup", (event) => {
    const isForStock = focusedPlace() || (currentSheet()?.id === "ending" && !hasTabbed);
    if (event.key === " " && isForStock) event.preventDefault();
  });
}

/**
 * Return the key that was pressed, in lower case. On a layout with another alphabet, or with signs
 * on its digit keys, return the letter or digit that a US keyboard has in that position.
 */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = code.match(/^Key(.)$|^Digit(.)$/) ?? [];
  const foreign = !/^[ -~]+$/.test(key);
  return ((foreign && letter) || (!shiftKey && digit) || key).toLowerCase();
}

/** Undo or redo for a key pressed with Ctrl or Cmd, and return whether it was such a key. */
function undoOrRedo(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  if (key !== "z" && !(key === "y" && event.ctrlKey)) return false;
  send(key === "y" || event.shiftKey ? { type: "redo" } : { type: "undo", held: event.repeat });
  return true;
}

/** Handle a key pressed on the table, and return whether to prevent the browser's own action. */
function handleKey(event: KeyboardEvent): boolean {
  const key = keyOf(event);
  if (key === " " || (key === "enter" && focusedPlace()?.dataset.place === "stock")) {
    // A sheet that has just closed keeps the focus until the next frame.
    const pressable = ":is(a, button):not([data-place], dialog *)";
    if (document.activeElement?.matches(pressable)) return false;
    const isStepped = latest.view?.mode === "review" || latest.view?.mode === "walkthrough";
    if (isStepped && !focusedPlace()) send({ type: "play_or_pause" });
    else turnByKey(event);
    return true;
  }
  if (key === "escape") send({ type: "dismiss" });
  const arrow = ARROWS[event.key];
  if (latest.view && isReviewing(latest.view)) {
    if (key === "m" && latest.settings?.shortcuts) send({ type: "next_moment" });
    if (arrow?.[0]) send({ type: arrow[0] < 0 ? "back" : "forward" });
    if (arrow) return Boolean(arrow[0]);
  }
  if (arrow) moveFocus(arrow);
  return Boolean(arrow) || (!event.repeat && Boolean(latest.settings?.shortcuts) && shortcut(key));
}

/** Do what a single-key shortcut stands for, and return whether the key is one. */
function shortcut(key: string): boolean {
  const [place, id] = [PLACE_KEYS[key], BUTTON_KEYS[key]];
  if (place) activate(place);
  else if (id && !byId(id).hidden) byId(id).click();
  else if (key === "a") send({ type: "all_up" });
  else if (key === "b") send({ type: "foundations" });
  else return false;
  return true;
}

/** Move the focus to the stock, if it is in the toolbar. */
function leaveToolbar(): void {
  if (byId("toolbar").contains(document.activeElement)) placeButtons.get("stock")?.focus();
}

/** Return the button of the place that has the focus, if any has. */
function focusedPlace(): HTMLElement | undefined {
  return [...placeButtons.values()].find((button) => button === document.activeElement);
}

/**
 * Move the focus to the nearest place in a direction, favouring those in line with the focused
 * place. If no place has the focus, give it to the stock.
 */
function moveFocus([right, down]: [number, number]): void {
  const from = focusedPlace()?.getBoundingClientRect();
  let best = from ? undefined : placeButtons.get("stock");
  let least = Number.POSITIVE_INFINITY;
  for (const [, button] of from ? placesInUse() : []) {
    const { x, y } = button.getBoundingClientRect();
    const [dx, dy] = [x - (from?.x ?? 0), y - (from?.y ?? 0)];
    const [along, across] = [dx * right + dy * down, Math.abs(dx * down + dy * right)];
    if (along > 1 && along + 3 * across < least) [best, least] = [button, along + 3 * across];
  }
  best?.focus();
}
