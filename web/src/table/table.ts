// Draws each view. Motion comes from the difference between one view and the next.

import { isReviewing, latest, on, onAny } from "../bridge/intents";
import type { Card, View } from "../bridge/protocol";
import { byId, reducedMotion } from "../shell/dom";
import { tellEach } from "../shell/listeners";
import { celebrate, endCelebration } from "./celebration";
import { arrange, type Layout } from "./layout";
import { markPlaces, positionPlaces, sizePlaces } from "./places";
import { type Spot, type Spread, spread, type Unfolded } from "./spread";
import { Sprite } from "./sprite";

const LARGE_CARD = 100;

const felt = byId("table");
const sprites = Array.from({ length: 52 }, () => new Sprite());
const redrawListeners: (() => void)[] = [];
const drawnListeners: (() => void)[] = [];
let shown: View | undefined;
/** How much of the table's foot the dock takes. */
let covered = 0;
let unfolded: Unfolded | undefined;

/** Where everything lies, or is on its way to. */
export const table: { layout: Layout; spread: Spread } = {
  layout: arrange(360, 540, false),
  spread: new Map(),
};

export const spriteOf = (spot: Spot) => sprites[spot.slot] as Sprite;

export function onDrawn(listener: () => void): void {
  drawnListeners.push(listener);
}

export function beforeDrawing(listener: () => void): void {
  redrawListeners.push(listener);
}

export function startTable(): void {
  relayout();
  new ResizeObserver(relayout).observe(felt);
  new ResizeObserver(makeRoom).observe(byId("dock"));
  on("settings", relayout);
  onAny(["view", "dealt"], ({ view, dealt = false }) => view && show(view, dealt));
  on("shake", (card) => runFrom(card).map((sprite) => sprite.shake()));
}

export function spotOf(card: Card | null): Spot | undefined {
  return sprites.find((sprite) => sprite.spot?.card === card)?.spot;
}

/** The card's sprite, and those of the cards on it. */
function runFrom(card: Card): Sprite[] {
  const spot = spotOf(card);
  return spot ? (table.spread.get(spot.place) ?? []).slice(spot.index).map(spriteOf) : [];
}

export function unfold(where: Unfolded): void {
  unfolded = where;
  if (shown) draw(shown, false);
}

function measure(): Layout {
  return arrange(felt.clientWidth, felt.clientHeight, latest.settings?.left_handed ?? false);
}

function relayout(): void {
  const layout = measure();
  if (felt.dataset.arrangement && JSON.stringify(layout) === JSON.stringify(table.layout)) return;
  table.layout = layout;
  felt.dataset.arrangement = layout.arrangement;
  felt.parentElement?.style.setProperty("--w", `${layout.width}px`);
  positionPlaces(layout);
  if (shown) drawAtOnce(shown);
}

/** Long piles fold to stay clear of the dock. */
function makeRoom(): void {
  const { offsetHeight, offsetTop } = byId("dock");
  covered = offsetHeight ? felt.clientHeight - offsetTop : 0;
  if (!shown || felt.querySelector(".held")) return;
  const depths = (laid: Spread) => [...laid.values()].flat().map(({ y }) => y);
  if (String(depths(spreadOf(shown))) !== String(depths(table.spread))) draw(shown, false);
}

function spreadOf(view: View): Spread {
  return spread(view, table.layout, table.layout.table.height - covered, unfolded);
}

function show(view: View, dealt: boolean): void {
  const before = shown;
  [shown, unfolded] = [view, undefined];
  markPlaces(view);
  if (!before) {
    // Cards that are not yet on the page have nowhere to fly from.
    draw(view, false);
    byId("cards").append(...sprites.map(({ node }) => node));
  } else if (dealt || before.deal !== view.deal) drawAtOnce(view);
  else draw(view, !reducedMotion.matches);
  if (dealt && !reducedMotion.matches) deal();
  const justWon = before?.deal === view.deal && !before.won && !isReviewing(before);
  if (view.won && justWon) celebrate(sprites, table.layout);
}

function drawAtOnce(view: View): void {
  for (const animation of felt.getAnimations({ subtree: true })) animation.cancel();
  felt.classList.add("still");
  draw(view, false);
  // Reading a style commits the new positions while transitions are off.
  void getComputedStyle(felt.querySelector(".card") ?? felt).translate;
  felt.classList.remove("still");
}

function draw(view: View, animated: boolean): void {
  tellEach(redrawListeners, []);
  endCelebration(sprites);
  table.spread = spreadOf(view);
  sizePlaces(table.layout, table.spread);
  for (const spots of table.spread.values()) {
    let rises = false;
    for (const spot of spots) {
      const sprite = spriteOf(spot);
      rises ||= sprite.spot?.place !== spot.place || sprite.spot.index !== spot.index;
      sprite.lay(spot, { large: table.layout.width >= LARGE_CARD, rises, animated });
      sprite.node.classList.toggle("movable", (spot.card ?? "") in view.targets);
    }
  }
  tellEach(drawnListeners, []);
}

/** The cards are already in place for input; only their pictures are still on the way. */
function deal(): void {
  for (const [slot, sprite] of sprites.entries()) {
    if (sprite.spot?.place === "stock") continue;
    const delay = slot < 13 ? slot * 14 : 180 + (slot - 13) * 60;
    sprite.flyFrom(table.layout.places.stock, delay);
    if (sprite.spot?.card) sprite.flip(delay + 100);
  }
}
