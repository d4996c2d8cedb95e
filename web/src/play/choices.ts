// For keyboards and screen readers: the list of moves from a place that has several.

import { on, send } from "../page/intents";
import { button, byId } from "../shell/dom";
import { closeSheets, isOpen, openSheet } from "../shell/sheet";
import { worded } from "../shell/text";
import { placeButtons } from "./table/places";

const ROOMY_PX = 320;
// The margin between the sheet and the edges of its part of the window.
const GAP_PX = 6;

/** Open the list when Python offers a choice of moves, and let the arrow keys move through it. */
export function startChoices(): void {
  const list = byId("choice-list");
  // The moves listed belong to a position that has gone.
  on("view", () => isOpen("choices") && closeSheets());
  on("choices", (choices, intent) => {
    if (intent.type !== "activate") return;
    const buttons = choices.map(({ move, label }) =>
      button(worded(label), () => {
        closeSheets();
        send({ type: "move", move });
      }),
    );
    list.replaceChildren(...buttons);
    keepClear(openSheet("choices"), placeButtons.get(intent.place));
    buttons[0]?.focus();
  });
  list.addEventListener("keydown", (event) => {
    const focused = event.target as Element;
    const next = { ArrowDown: focused.nextElementSibling, ArrowUp: focused.previousElementSibling }[
      event.key
    ];
    if (next instanceof HTMLElement) next.focus();
  });
}

/** Put the sheet in the roomiest part of the window that leaves the place in view. */
function keepClear(sheet: HTMLElement, place: HTMLElement | undefined): void {
  if (!place) return;
  const { left, top, right, bottom } = place.getBoundingClientRect();
  const [width, height] = [innerWidth, innerHeight];
  const sides = [
    { name: "right", x: right, y: 0, width: width - right, height },
    { name: "left", x: 0, y: 0, width: left, height },
    { name: "below", x: 0, y: bottom, width, height: height - bottom },
    { name: "above", x: 0, y: 0, width, height: top },
  ];
  type Side = (typeof sides)[number];
  const room = (side: Side) => Math.min(side.width, ROOMY_PX) * Math.min(side.height, ROOMY_PX);
  const best = sides.reduce((one, other) => (room(other) > room(one) ? other : one));
  const inset = [best.y, width - best.x - best.width, height - best.y - best.height, best.x];
  sheet.dataset.side = best.name;
  sheet.style.inset = inset.map((length) => `${length + GAP_PX}px`).join(" ");
  sheet.style.maxWidth = `${best.width - 2 * GAP_PX}px`;
  sheet.style.maxHeight = `${best.height - 2 * GAP_PX}px`;
}
