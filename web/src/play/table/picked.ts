// The card that a tap has picked up, with the places where another tap can put it down.

import { latest, on, send } from "../../page/intents";
import type { Card, PlaceName } from "../../page/protocol";
import { light } from "./places";
import { runFrom } from "./table";

let lifted: HTMLElement[] = [];

/** Return whether a card is picked up. */
export const hasPicked = () => lifted.length > 0;

/** Show the card that Python says is picked up, until the next view. */
export function startPicked(): void {
  on("view", () => hasPicked() && show([]));
  on("picked", show);
}

/** Put the picked-up card back, if there is one. */
export function putBack(): void {
  if (hasPicked()) send({ type: "tap" });
}

/** Lift this card and those on it, and highlight where they can go. An empty list clears that. */
function show([card]: Card[]): void {
  for (const node of lifted) node.classList.remove("picked");
  lifted = card ? runFrom(card).map(({ node }) => node) : [];
  for (const node of lifted) node.classList.add("picked");
  light(Object.keys(latest.view?.targets[card ?? ""] ?? {}) as PlaceName[]);
}
