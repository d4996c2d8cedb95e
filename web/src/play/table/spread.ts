// Works out where each of the 52 cards lies, given Python's view of the game and a layout.
import type { Card, PlaceName, Stack, TableView } from "../../page/protocol";
import { ROOMY, readableStrip, strips } from "./fold";
import { BACKS, type Box, CARD_HEIGHT, type Layout, type Point } from "./layout";

/** Where one card lies: its top left corner in pixels, and its position in a place. */
export interface Spot extends Point {
  /** Which of the 52 sprites shows the card. It identifies even a card that is face down. */
  slot: number;
  place: PlaceName;
  /** Its position in the place, where 0 is the bottom. */
  index: number;
  /** The card, or undefined if its face is hidden. */
  card: Card | undefined;
  /** How another card lies on it, if one does. */
  cover?: "buried" | "sideways" | "downwards" | "folded";
  /**
   * Whether it is so far down a stack that it need not be drawn, even while cards over it arrive.
   */
  deep?: boolean;
}

/** The spots of all the cards, by place, each from bottom to top. */
export type Spread = Map<PlaceName, Spot[]>;

/** A folded stretch of a pile that the player has opened. */
export interface Unfolded {
  place: PlaceName;
  index: number;
}

/** Return the spot of every card in a view. The piles stay above the y coordinate `floor`. */
export function spread(
  view: TableView,
  layout: Layout,
  floor: number,
  unfolded?: Unfolded,
): Spread {
  const stacks = Object.entries(view.places) as [PlaceName, Stack][];
  return new Map(
    stacks.map(([place, { slots, faces }]) => {
      const spots = slots.map((slot, index): Spot => {
        const card = faces[index - slots.length + faces.length];
        const cover = index < slots.length - 1 ? "buried" : undefined;
        return { ...layout.places[place], slot, place, index, card, cover };
      });
      if (place === "waste") fan(spots.slice(-view.shape.fan), layout);
      else if (place === "reserve" && layout.reserveRoom) layOpen(spots, layout);
      else if (place === "stock" || place === "reserve") thicken(spots, layout);
      else if (place.startsWith("pile")) {
        cascade(spots, view, layout, floor, unfolded?.place === place ? unfolded.index : undefined);
      }
      for (const spot of spots.slice(1)) {
        const over = spots[spot.index + (spot.card && place === "waste" ? 4 : 2)];
        spot.deep = over?.x === spot.x && over.y === spot.y;
      }
      return [place, spots];
    }),
  );
}

/** Fan out these cards, the top few of the waste, by changing their spots. */
function fan(spots: Spot[], { fan: step }: Layout): void {
  for (const [index, spot] of spots.entries()) {
    spot.x += index * step.x;
    spot.y += index * step.y;
    if (spot.cover) spot.cover = step.x ? "sideways" : "downwards";
  }
}

/**
 * Spread an open reserve so that every card can be read. On a phone its top card keeps its place,
 * under the thumb, and the rest show above it. On the classic table it hangs down like a pile.
 */
function layOpen(spots: Spot[], { reserveRoom, width }: Layout): void {
  const covered = spots.length - 1;
  const step = Math.min(ROOMY * width, Math.abs(reserveRoom) / covered);
  for (const spot of spots) {
    spot.y += Math.round((reserveRoom > 0 ? spot.index : spot.index - covered) * step);
    if (spot.cover) spot.cover = "downwards";
  }
}

/**
 * Offset a few cards of the stock or a closed reserve, so that the stack looks as thick as it is.
 */
function thicken(spots: Spot[], { width }: Layout): void {
  for (const spot of spots) {
    const depth = spots.length - 1 - spot.index;
    if (spot.place === "stock") spot.y += Math.ceil(depth / 12) * Math.round(width * 0.02);
    // The reserve's offsets are wide enough to show card backs, so that it does not look like a
    // pile.
    else spot.x += Math.ceil(spot.index / 6) * Math.round((width * BACKS) / 2);
  }
}

/**
 * Spread a pile downwards, folding it if it would pass `floor`. A fold first spares the cards
 * around the index `opened`, then those that the coach names, and then those that can move onto
 * other cards.
 */
function cascade(
  spots: Spot[],
  view: TableView,
  layout: Layout,
  floor: number,
  opened?: number,
): void {
  const top = spots[0]?.y ?? 0;
  const readable = readableStrip(layout.large);
  const room = Math.max(readable, (floor - top) / layout.width - CARD_HEIGHT - 0.04);
  const joinsAPile = ({ card }: Spot) =>
    Object.keys(view.targets[card ?? ""] ?? {}).some(
      (to) => view.places[to as PlaceName].slots.length,
    );
  const runs = spots.filter(joinsAPile).map((spot) => spot.index);
  const around = opened === undefined ? [] : [0, 1, -1, 2, -2].map((step) => opened + step);
  const named = spots.filter(({ card }) => view.named?.includes(card ?? "")).map((it) => it.index);
  const needed = [...around, ...named, ...runs];
  const shown = strips(Math.max(0, spots.length - 1), room, layout.large, needed);
  let offset = 0;
  for (const spot of spots) {
    spot.y = Math.round(top + offset * layout.width);
    const strip = shown[spot.index];
    if (strip !== undefined) spot.cover = strip < readable * 0.7 ? "folded" : "downwards";
    offset += strip ?? 0;
  }
}

/** Return the rectangle that a place and its cards cover. */
export function extent(place: PlaceName, spots: Spot[], layout: Layout): Box {
  const { x, y } = (place === "reserve" && spots[0]) || layout.places[place];
  const last = place === "waste" ? layout.fanEnd : (spots.at(-1) ?? { x, y });
  return { x, y, width: last.x - x + layout.width, height: last.y - y + layout.height };
}
