// Where the places lie on a table of a given size. Lengths in the plans are in card widths. The
// dock is the box over the foot of the piles that holds notices and advice.
import type { PlaceName, Shape } from "../../page/protocol";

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
  arrangement: "upright" | "wide";
  /** A large card has all its pips, and can do with a smaller rank. */
  large: boolean;
  table: Size;
  places: Record<PlaceName, Point>;
  /** The line under the foundations that names the base rank. */
  base: Box;
  /**
   * The lowest that the piles may reach. The dock stands on this line, and they stay above it too.
   */
  floor: number;
  /** How far in from each side the dock lies, and how high it may grow. */
  dock: { left: number; right: number; most: number };
  /** How far an open reserve may rise above its place. It is 0 for a closed one. */
  reserveRoom: number;
  /** From one card of the waste's fan to the next, and where the last of a full fan lies. */
  fan: Point;
  fanEnd: Point;
}

/** What a layout has to allow for, besides the table's size. */
export interface Needs {
  leftHanded: boolean;
  shape: Shape;
  /** The dock's height. */
  dock: number;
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

/** An open reserve has a column to itself, tall enough for 13 ranks to be read. */
const COLUMN = { across: 1.1, down: 5.7 };

/** A right-handed arrangement: the stock is at the bottom right. */
interface Plan {
  name: Layout["arrangement"];
  across: number;
  down: number;
  /** The height that leaves three cards of each pile in view, besides the dock's. */
  tight: number;
  /** To keep that, cards shrink to this share of their size. Past it, the dock scrolls. */
  least: number;
  foundationsInRow: 2 | 4;
  fan: Point;
  /**
   * Return each group's top left, given the room, the reach of the waste's fan, and the width of an
   * open reserve's column.
   */
  spots(across: number, down: number, fan: Point, column: number): Spots;
}

interface Spots extends Record<"foundations" | "piles" | "reserve" | "waste" | "stock", Point> {
  pitch: number;
  floor: number;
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
      clear: [column && edge + 1.02, 0],
      foundations: at(left, top),
      piles: at(left, top + 1.7),
      reserve: at(edge, hand),
      waste: at(stock - 1.12 - fan.x, hand),
      stock: at(stock, hand),
    };
  },
};

/** The piles have the whole height, between the foundations and the rest. */
const WIDE: Plan = {
  name: "wide",
  across: 9.4,
  down: 4.5,
  tight: 2.38,
  least: 1,
  foundationsInRow: 2,
  fan: at(0, 0.33),
  /** Place the foundations on the left, the piles in the middle, and the rest on the right. */
  spots(across, down, fan, column) {
    // Any width to spare goes between the groups, where the dock can use it.
    const span = Math.min(12.5, across - 0.28);
    const [left, right] = [(across - span) / 2, (across + span) / 2];
    const top = Math.min(0.25, 0.08 + (down - 4.5) / 5);
    const hand = Math.min(down, 5.6 + column) - 1.76;
    return {
      pitch: 1.08,
      floor: down - 0.04,
      clear: [left + 2.12, left + 2.12 + column],
      foundations: at(left, top),
      piles: at((across - column) / 2 - 2.12, top),
      reserve: column ? at(right - 2.08 - column, hand) : at(right - 1.66, top),
      waste: at(right - 2.08, hand - fan.y),
      stock: at(right - 1, hand),
    };
  },
};

/** Return the layout for a table of this size, using the plan that gives the larger cards. */
export function arrange(table: Size, { leftHanded, shape, dock }: Needs): Layout {
  const fanned = shape.fan;
  const column = shape.open_reserve ? COLUMN : { across: 0, down: 0 };
  const fitting = ({ across, down }: Plan) =>
    Math.min(table.width / (across + column.across), table.height / Math.max(down, column.down));
  const plan = fitting(WIDE) > fitting(UPRIGHT) ? WIDE : UPRIGHT;
  const smallest = fitting(plan) * plan.least;
  const clearOfDock = Math.max(smallest, (table.height - dock) / plan.tight);
  const unit = Math.max(1, Math.floor(Math.min(fitting(plan), clearOfDock)));
  const across = table.width / unit;
  const fan = at(plan.fan.x * (fanned - 1), plan.fan.y * (fanned - 1));
  const spots = plan.spots(across, table.height / unit, fan, column.across);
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

  return {
    arrangement: plan.name,
    large: unit >= 100,
    table,
    width: unit,
    height: unit * CARD_HEIGHT,
    base: { ...base, width: Math.round(spanOf(inRow) * unit), height: Math.round(0.3 * unit) },
    floor: Math.round(spots.floor * unit),
    dock: { left, right, most: Math.floor(table.height - plan.tight * smallest) },
    reserveRoom: column.across && (spots.reserve.y - spots.foundations.y) * unit,
    fan: step,
    fanEnd: at(waste.x + step.x * (fanned - 1), waste.y + step.y * (fanned - 1)),
    places: Object.fromEntries([
      ["stock", placed(spots.stock)],
      ["waste", waste],
      ["reserve", placed(spots.reserve, column.across ? 1 : 1 + BACKS)],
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
