// Draws the cards for each view that Python sends. Python does not say what moved: the animation
// comes from the difference between one view and the next.

import { latest, on, onAny } from "../../page/intents";
import type { Card, Shape, TableView } from "../../page/protocol";
import { byId } from "../../shell/dom";
import { tellEach } from "../../shell/listeners";
import { onceUnderWay, pace } from "../../shell/motion";
import { celebrate, endCelebration } from "./celebration";
import { arrange, type Layout } from "./layout";
import { markPlaces, positionPlaces, sizePlaces } from "./places";
import { type Spot, type Spread, spread, type Unfolded } from "./spread";
import { Sprite } from "./sprite";
import { departures } from "./timing";

const USUAL: Shape = { fan: 3, piles: 4, open_reserve: false };
// Cards narrower than this have no room under them for their counts.
const TINY_PX = 38;
const felt = byId("table");
const mouse = matchMedia("(pointer: fine)");
const sprites = Array.from({ length: 52 }, () => new Sprite());
const redrawListeners: (() => void)[] = [];
const drawnListeners: (() => void)[] = [];
let shown: TableView | undefined;
/**
 * The height of the dock, the box that holds notices and advice. `now` is its height on screen, and
 * `most` is the height that was allowed for when the cards were sized.
 */
let docked = { now: 0, most: 0 };
let unfolded: Unfolded | undefined;

/** The current layout, and where each card lies or is on its way to. */
export const table: { layout: Layout; spread: Spread } = {
  layout: arrange(
    { width: 360, height: 540 },
    { leftHanded: false, hasMouse: false, shape: USUAL, dock: 0, hasPanel: false },
  ),
  spread: new Map(),
};

/** Return the sprite that shows the card at a spot. */
export const spriteOf = (spot: Spot) => sprites[spot.slot] as Sprite;

/** Call `listener` each time that the cards have been laid out. */
export function onDrawn(listener: () => void): void {
  drawnListeners.push(listener);
}

/** Call `listener` each time that the cards are about to be laid out. */
export function beforeDrawing(listener: () => void): void {
  redrawListeners.push(listener);
}

/** Lay out the table, and redraw it for each view and each change of size or settings. */
export function startTable(): void {
  relayout();
  new ResizeObserver(() => relayout()).observe(felt);
  new ResizeObserver(makeRoom).observe(byId("dock"));
  on("settings", () => relayout());
  onAny(["view", "dealt", "just_won"], ({ view, dealt = false, just_won = false }, { type }) => {
    // The saves usually hold the table that is already painted. Do not redraw it, since a finger
    // may be on a card.
    if (type === "open" && !dealt && view && isSameTable(shown, view)) {
      shown = view;
      markPlaces(view);
      onceUnderWay(markMovable);
    } else if (view) show(view, dealt, just_won);
  });
  on("shake", (card) => runFrom(card).map((sprite) => sprite.shake()));
}

/** Return where a card lies, or undefined if its face is hidden. */
export function spotOf(card: Card | null): Spot | undefined {
  return sprites.find((sprite) => sprite.spot?.card === card)?.spot;
}

/** Return the sprites of a card and of the cards on top of it. */
export function runFrom(card: Card): Sprite[] {
  const spot = spotOf(card);
  return spot ? (table.spread.get(spot.place) ?? []).slice(spot.index).map(spriteOf) : [];
}

/** Redraw a folded pile so that the cards around this one can be read, until the next view. */
export function unfold(where: Unfolded): void {
  unfolded = where;
  if (shown) draw(shown, false);
}

/** Work out the layout again and, if it has changed, move everything to fit without animation. */
function relayout(shape = shown?.shape ?? USUAL): void {
  const layout = arrange(
    { width: felt.clientWidth, height: felt.clientHeight },
    {
      leftHanded: latest.settings?.left_handed ?? false,
      hasMouse: mouse.matches,
      shape,
      dock: docked.most,
      hasPanel: !byId("panel").hidden,
    },
  );
  if (felt.dataset.arrangement && JSON.stringify(layout) === JSON.stringify(table.layout)) return;
  table.layout = layout;
  felt.dataset.arrangement = layout.arrangement;
  felt.classList.toggle("tiny", layout.width < TINY_PX);
  felt.parentElement?.style.setProperty("--w", `${layout.width}px`);
  positionPlaces(layout);
  if (shown) drawAtOnce(shown);
}

/**
 * Make room for the dock after its size changes. The piles close up to stay clear of it, and only
 * if that is not enough do the cards shrink.
 */
function makeRoom(): void {
  const { offsetHeight, scrollHeight } = byId("dock");
  docked = { now: offsetHeight, most: scrollHeight };
  if (!shown || felt.querySelector(".held")) return;
  relayout();
  const depths = (laid: Spread) => [...laid.values()].flat().map(({ y }) => y);
  if (String(depths(spreadOf(shown))) !== String(depths(table.spread))) draw(shown, false);
}

/** Return where a view's cards lie on the current layout, clear of the dock. */
function spreadOf(view: TableView): Spread {
  const { floor, dock } = table.layout;
  return spread(
    view,
    table.layout,
    floor - (dock.where === "under-piles" ? docked.now : 0),
    unfolded,
  );
}

/** Return whether two views are of the same deal, with every card in the same place. */
export function isSameTable(one: TableView | undefined, other: TableView | undefined): boolean {
  const cardsOf = (view?: TableView) => JSON.stringify([view?.deal, view?.places]);
  return cardsOf(one) === cardsOf(other);
}

/** Show a new view, animated as a move, as a fresh deal if `dealt`, and as a win if `justWon`. */
function show(view: TableView, dealt: boolean, justWon: boolean): void {
  const before = shown;
  if (JSON.stringify(view.shape) !== JSON.stringify(before?.shape ?? USUAL)) {
    // The last view may have a pile that the new layout has no place for.
    shown = undefined;
    relayout(view.shape);
  }
  [shown, unfolded] = [view, undefined];
  let lastToLeave = 0;
  markPlaces(view);
  if (!before) {
    // Cards that are not yet on the page have nowhere to fly from.
    draw(view, false);
    byId("cards").append(...sprites.map(({ node }) => node));
  } else if (dealt || before.deal !== view.deal) drawAtOnce(view);
  else lastToLeave = draw(view, pace() > 0);
  if (dealt && pace()) deal();
  if (justWon) celebrate(sprites, table.layout, lastToLeave);
}

/** Draw a view with no animation at all, and cancel any that is running. */
function drawAtOnce(view: TableView): void {
  for (const animation of felt.getAnimations({ subtree: true })) animation.cancel();
  felt.classList.add("still");
  draw(view, false);
  // Reading a style commits the new positions while transitions are off.
  void getComputedStyle(felt.querySelector(".card") ?? felt).translate;
  felt.classList.remove("still");
}

/**
 * Send every card to its spot in a view. Return how many milliseconds the last waits to set off.
 */
function draw(view: TableView, animated: boolean): number {
  tellEach(redrawListeners, []);
  endCelebration(sprites);
  const [before, { large }] = [table.spread, table.layout];
  table.spread = spreadOf(view);
  const waits = animated ? departures(before, table.spread) : [];
  sizePlaces(table.layout, table.spread);
  for (const [place, spots] of table.spread) {
    // While several cards are on their way to a foundation, none of them may be left undrawn.
    const rush =
      spots.length > (before.get(place)?.length ?? 0) + 1 && place.startsWith("foundation");
    let rises = false;
    for (const spot of spots) {
      const sprite = spriteOf(spot);
      if (rush && animated) spot.deep = false;
      rises ||= sprite.spot?.place !== spot.place || sprite.spot.index !== spot.index;
      sprite.lay(spot, { large, rises, wait: waits[spot.slot] });
    }
  }
  onceUnderWay(markMovable);
  tellEach(drawnListeners, []);
  return Math.max(0, ...waits);
}

/** Give a class to the cards that have a legal move, and another to those that last moved. */
function markMovable(): void {
  for (const { node, spot } of sprites) {
    node.classList.toggle("movable", (spot?.card ?? "") in (shown?.targets ?? {}));
    node.classList.toggle("moved", Boolean(shown?.moved?.includes(spot?.card ?? "")));
  }
}

/**
 * Animate the deal, with cards flying out from the stock. They already count as in place, so the
 * player need not wait.
 */
function deal(): void {
  for (const [slot, sprite] of sprites.entries()) {
    if (sprite.spot?.place === "stock") continue;
    const delay = slot < 13 ? slot * 14 : 180 + (slot - 13) * 60;
    sprite.flyFrom(table.layout.places.stock, delay);
    if (sprite.spot?.card) sprite.flip(delay + 100);
  }
}
