// Where the places lie on a table of a given size. There are three arrangements: the classic one of
// the rule books, one for an upright phone, and one for a phone on its side. Lengths in their plans
// are in card widths. The dock is the box that holds notices and advice.
import type { PlaceName, Shape } from "../../page/protocol";
import { leastStrip } from "./fold";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** Where everything on the table lies, in pixels. `width` and `height` are those of a card. */
export interface Layout extends Size {
  arrangement: "classic" | "upright" | "sideways";
  /** A large card has all its pips, and can do with a smaller rank. */
  large: boolean;
  table: Size;
  places: Record<PlaceName, Point>;
  /** The line under the foundations that names the base rank. */
  base: Box;
  /** The lowest that the piles may reach. */
  floor: number;
  dock: Dock;
  /** How far an open reserve may spread below its place, or above it if negative. Otherwise 0. */
  reserveRoom: number;
  /** From one card of the waste's fan to the next, and where the last of a full fan lies. */
  fan: Point;
  fanEnd: Point;
}

export interface Dock {
  /**
   * Under the piles, it stands on the floor and they close up to stay clear of it. Under the
   * reserve it stands on the floor too. Beside the table, it hangs from the top. Below
   * the table, it is the coach's panel on an upright phone.
   */
  where: "under-piles" | "under-reserve" | "beside" | "below";
  /** How far in from each side of the table it lies, and how high it may grow. */
  left: number;
  right: number;
  most: number;
}

/** What a layout has to allow for, besides the table's size. */
export interface Needs {
  leftHanded: boolean;
  hasMouse: boolean;
  shape: Shape;
  /** The dock's height. */
  dock: number;
  /** The coach's panel is in the dock. */
  hasPanel: boolean;
}

export const PILES = ["pile-1", "pile-2", "pile-3", "pile-4"] as const;
export const FOUNDATIONS = [
  "foundation-C",
  "foundation-D",
  "foundation-H",
  "foundation-S",
] as const;
export const CARD_HEIGHT = 1.4;
/** How far the backs of a full reserve stick out sideways. */
export const BACKS = 0.24;

/** The width of the space beside the classic table, in pixels: what it wants, and the least. */
const SIDE = { wanted: 400, least: 290 };
/** The most room that the coach's panel takes from the cards, and its least height, in pixels. */
const PANEL = { width: 320, height: 380, least: 200 };
/** On an upright phone the panel grows to this height, as long as the cards keep that one. */
const READABLE = { panel: 280, cards: 238 };
/** A table that is lower than this many pixels is a phone's, unless there is a mouse. */
const TABLET_HEIGHT = 440;
/** In a window that would make the classic cards narrower than this, a phone's layout is better. */
const LEAST_CLASSIC_CARD = 52;

/** An arrangement for a right-handed player. */
interface Plan {
  name: Layout["arrangement"];
  across: number;
  down: number;
  /** An open reserve needs a column this wide to itself, and a table this high. */
  column: { across: number; down: number };
  /** The height that leaves three cards of each pile in view, besides a dock that is under them. */
  tight: number;
  /** To keep that, cards shrink to this share of their size. Past it, the dock scrolls. */
  least: number;
  foundationsInRow: 2 | 4;
  fan: Point;
  /**
   * Return each group's top left, given the room, the reach of the waste's fan, and the width of an
   * open reserve's column. `unit` is a card's width in pixels.
   */
  spots(across: number, down: number, fan: Point, column: number, unit: number): Spots;
}

interface Spots extends Record<"foundations" | "piles" | "reserve" | "waste" | "stock", Point> {
  pitch: number;
  floor: number;
  reserveRoom: number;
  dock: Dock["where"];
  /** What the dock keeps clear of, on the left and on the right. */
  clear: [number, number];
}

/** Return a point. */
const at = (x: number, y: number): Point => ({ x, y });

/** Three rows, with all that the thumb plays from along the bottom. */
const UPRIGHT: Plan = {
  name: "upright",
  across: 4.6,
  down: 7.35,
  column: { across: 1.1, down: 5.7 },
  tight: 5.62,
  least: 0.7,
  foundationsInRow: 4,
  fan: at(0.44, 0),
  /** Place the foundations on top, the piles under them, and the rest along the bottom. */
  spots(across, down, fan, column) {
    const pitch = Math.min(1.26, (across - column - 1.2) / 3);
    const edge = (across - column - 1 - 3 * pitch) / 2;
    const left = edge + column;
    const [top, hand] = [Math.min(0.15, Math.max(0.04, down - 8)), down - 1.7];
    const stock = across - edge - 1;
    return {
      pitch,
      floor: hand - 0.03,
      reserveRoom: top - hand,
      dock: "under-piles",
      clear: [column && edge + 1.02, 0],
      foundations: at(left, top),
      piles: at(left, top + 1.7),
      reserve: at(edge, hand),
      waste: at(stock - 1.12 - fan.x, hand),
      stock: at(stock, hand),
    };
  },
};

/** The same with shorter piles, to leave room for the coach's panel. */
const SHORT: Plan = { ...UPRIGHT, down: 6.1 };

/** The piles have the whole height, between the foundations and the rest. */
const SIDEWAYS: Plan = {
  name: "sideways",
  across: 9.4,
  down: 4.7,
  column: { across: 1.1, down: 5.7 },
  tight: 2.38,
  least: 1,
  foundationsInRow: 2,
  fan: at(0, 0.33),
  /** Place the foundations on the left, the piles in the middle, and the rest on the right. */
  spots(across, down, fan, column) {
    // Any width to spare goes between the groups, where the dock can use it.
    const span = Math.min(12.5, across - 0.28);
    const [left, right] = [(across - span) / 2, (across + span) / 2];
    const top = Math.min(0.25, 0.08 + (down - 4.7) / 8);
    const hand = Math.min(down, 5.6 + column) - 1.76;
    return {
      pitch: 1.08,
      floor: down - 0.04,
      reserveRoom: top - hand,
      dock: "under-piles",
      clear: [left + 2.12, left + 2.12 + column],
      foundations: at(left, top),
      piles: at((across - column) / 2 - 2.12, top),
      reserve: column ? at(right - 2.08 - column, hand) : at(right - 1.66, top),
      waste: at(right - 2.08, hand - fan.y),
      stock: at(right - 1, hand),
    };
  },
};

/** Seven cards wide and two rows, and high enough for a pile of 13 to be read. */
const CLASSIC: Plan = {
  name: "classic",
  across: 8.1,
  down: 6.42,
  column: { across: 0, down: 0 },
  tight: 1,
  least: 1,
  foundationsInRow: 4,
  fan: at(0.44, 0),
  /**
   * Place the stock, the waste and the foundations in the top row, and the reserve and the piles
   * under them. The spare width goes first to one side, where the dock has room to be read.
   */
  spots(across, down, _fan, _column, unit) {
    const [pitch, top, second] = [1.12, 0.1, 1.82];
    const span = 6 * pitch + 1;
    const left = Math.max(0.19, (across - span - SIDE.wanted / unit) / 2);
    const hasSide = (across - left - span) * unit >= SIDE.least;
    const start = hasSide ? left : (across - span) / 2;
    return {
      pitch,
      floor: down - 0.04,
      reserveRoom: down - second - CARD_HEIGHT - 0.08,
      dock: hasSide ? "beside" : "under-reserve",
      clear: hasSide ? [start + span + 0.1, 0] : [0, across - start - 3 * pitch + 0.05],
      foundations: at(start + 3 * pitch, top),
      piles: at(start + 3 * pitch, second),
      reserve: at(start, second),
      waste: at(start + pitch, top),
      stock: at(start, top),
    };
  },
};

/** Return the width in pixels of the largest card with which a plan fits the table. */
function fitting(plan: Plan, table: Size, shape: Shape): number {
  const column = shape.open_reserve ? plan.column : { across: 0, down: 0 };
  const [across, down] = [plan.across + column.across, Math.max(plan.down, column.down)];
  return Math.min(table.width / across, table.height / down);
}

/** Return the classic plan if it suits the device, or else the phone's that gives larger cards. */
function planFor(table: Size, { shape, hasMouse }: Needs): Plan {
  const card = (plan: Plan) => fitting(plan, table, shape);
  const suitsMouse = card(CLASSIC) >= Math.max(LEAST_CLASSIC_CARD, 0.8 * card(UPRIGHT));
  const suitsTablet = table.width > table.height && table.height >= TABLET_HEIGHT;
  if (hasMouse ? suitsMouse : suitsTablet) return CLASSIC;
  return card(SIDEWAYS) > card(UPRIGHT) ? SIDEWAYS : UPRIGHT;
}

/**
 * Return the layout for a table of this size. The coach's panel lies under the cards on an upright
 * phone, and otherwise at one side. The cards give up what room it needs.
 */
export function arrange(table: Size, needs: Needs): Layout {
  const plan = planFor(table, needs);
  const layout = laidOut(plan, table, needs);
  if (!needs.hasPanel || layout.dock.where === "beside") return layout;
  if (plan !== UPRIGHT) {
    const left = table.width - Math.min(PANEL.width, Math.round(table.width * 0.42));
    const narrower = laidOut(plan, { ...table, width: left }, { ...needs, dock: 0 });
    return { ...narrower, table, dock: { where: "beside", left, right: 0, most: table.height } };
  }
  const readable = Math.min(READABLE.panel, table.height - READABLE.cards);
  const wanted = Math.max(PANEL.least, readable, table.height * 0.46);
  const most = Math.round(Math.min(PANEL.height, wanted));
  const above = { ...table, height: table.height - most };
  const card = (each: Plan) => fitting(each, above, needs.shape);
  const lower = laidOut(card(SIDEWAYS) > card(SHORT) ? SIDEWAYS : SHORT, above, {
    ...needs,
    dock: 0,
  });
  return { ...lower, table, dock: { where: "below", left: 0, right: 0, most } };
}

/** Return a plan's layout on a table of this size. */
function laidOut(plan: Plan, table: Size, { leftHanded, shape, dock }: Needs): Layout {
  const fanned = shape.fan;
  const largest = fitting(plan, table, shape);
  const smallest = largest * plan.least;
  const clearOfDock = Math.max(smallest, (table.height - dock) / plan.tight);
  const unit = Math.max(1, Math.floor(Math.min(largest, clearOfDock)));
  const across = table.width / unit;
  const fan = at(plan.fan.x * (fanned - 1), plan.fan.y * (fanned - 1));
  const column = shape.open_reserve ? plan.column.across : 0;
  const spots = plan.spots(across, table.height / unit, fan, column, unit);
  // A dock under the reserve keeps clear of one that is spread down the table.
  if (shape.open_reserve && spots.dock === "under-reserve") spots.clear[0] = spots.reserve.x + 1.05;
  const spanOf = (inRow: number) => 1 + (inRow - 1) * spots.pitch;

  /**
   * Return a position in pixels, mirrored for a left-handed player. A group is mirrored whole, so
   * that its members still read from left to right.
   */
  const placed = (spot: Point, span = 1, dx = 0, dy = 0): Point => {
    const x = (leftHanded ? across - spot.x - span : spot.x) + dx;
    return at(Math.round(x * unit), Math.round((spot.y + dy) * unit));
  };
  const group = (names: readonly PlaceName[], spot: Point, inRow: number) =>
    names.map((name, index) => {
      const indent = Math.max(0, inRow - names.length) / 2;
      const [along, row] = [indent + (index % inRow), Math.floor(index / inRow)];
      return [name, placed(spot, spanOf(inRow), along * spots.pitch, row * 1.48)];
    });
  const inRow = plan.foundationsInRow;
  const [left = 0, right = 0] = (leftHanded ? spots.clear.reverse() : spots.clear).map((side) =>
    Math.round(side * unit),
  );
  const step = at(Math.round(plan.fan.x * unit), Math.round(plan.fan.y * unit));
  const waste = placed(spots.waste, 1 + fan.x);
  const base = placed(spots.foundations, spanOf(inRow), 0, (4 / inRow) * 1.48 - 0.08);
  const pileRoom = spots.floor - spots.piles.y - CARD_HEIGHT - 0.04;
  const aboveDock = {
    "under-piles": plan.tight * smallest,
    "under-reserve": (spots.reserve.y + CARD_HEIGHT + 0.4) * unit,
    beside: 0,
    below: 0,
  }[spots.dock];

  return {
    arrangement: plan.name,
    // The smaller ranks of a large card also let 13 cards be spaced evenly on a low table.
    large: unit >= 100 || (plan.name !== "upright" && pileRoom < 12 * leastStrip(false)),
    table,
    width: unit,
    height: unit * CARD_HEIGHT,
    base: { ...base, width: Math.round(spanOf(inRow) * unit), height: Math.round(0.3 * unit) },
    floor: Math.round(spots.floor * unit),
    dock: { where: spots.dock, left, right, most: Math.floor(table.height - aboveDock) },
    reserveRoom: shape.open_reserve ? spots.reserveRoom * unit : 0,
    fan: step,
    fanEnd: at(waste.x + step.x * (fanned - 1), waste.y + step.y * (fanned - 1)),
    places: Object.fromEntries([
      ["stock", placed(spots.stock)],
      ["waste", waste],
      ["reserve", placed(spots.reserve, shape.open_reserve ? 1 : 1 + BACKS)],
      ...group(PILES.slice(0, shape.piles), spots.piles, 4),
      ...group(FOUNDATIONS, spots.foundations, inRow),
    ]),
  };
}

/** Return whether a point is inside a box, or at most `slack` beyond its sides. */
export function contains(box: Box, { x, y }: Point, slack = 0): boolean {
  const [dx, dy] = [x - box.x, y - box.y];
  return dx >= -slack && dy >= -slack && dx <= box.width + slack && dy <= box.height + slack;
}
