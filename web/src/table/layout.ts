// Where the places lie on a table of a given size. Lengths in the plans are in card widths.
import type { Place } from "../bridge/protocol";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Layout {
  arrangement: "column" | "classic" | "wide";
  table: Box;
  /** A card's size. */
  width: number;
  height: number;
  places: Record<Place, Point>;
  base: Point;
  /** How far in from the left and the right the dock lies, to cover only the foot of the piles. */
  dock: [number, number];
  /** From one card of the waste's fan to the next. */
  fan: Point;
}

export const PILES = ["pile-1", "pile-2", "pile-3", "pile-4"] as const;
export const FOUNDATIONS = [
  "foundation-C",
  "foundation-D",
  "foundation-H",
  "foundation-S",
] as const;
export const CARD_HEIGHT = 1.4;
/** The strip of a card that shows its rank and suit. */
export const STRIP = 0.37;

/** A right-handed arrangement: the stock is on the right, and low down on a phone. */
interface Plan {
  name: Layout["arrangement"];
  across: number;
  down: number;
  pitch: number;
  foundationsInRow: 2 | 4;
  fan: Point;
  /** What the dock keeps clear of on each side. */
  clear: [number, number];
  /** The top left of each group, given the height that there is. */
  spots(
    down: number,
  ): Record<"foundations" | "piles" | "reserve" | "waste" | "stock" | "base", Point>;
}

const at = (x: number, y: number): Point => ({ x, y });

const COLUMN: Plan = {
  name: "column",
  across: 5.72,
  down: 7.9,
  pitch: 1.07,
  foundationsInRow: 4,
  fan: at(0, STRIP),
  clear: [0, 1.17],
  spots(down) {
    const stock = Math.min(down, 9.6) - 1.82;
    return {
      foundations: at(0.08, 0.08),
      base: at(4.58, 0.04),
      piles: at(0.08, 1.72),
      reserve: at(4.58, 1.6),
      waste: at(4.58, stock - 2.45),
      stock: at(4.58, stock),
    };
  },
};

const CLASSIC: Plan = {
  name: "classic",
  across: 8.5,
  down: 7,
  pitch: 1.18,
  foundationsInRow: 4,
  fan: at(0.44, 0),
  clear: [0, 0],
  spots: () => ({
    foundations: at(0.25, 0.3),
    waste: at(5.2, 0.3),
    stock: at(7.25, 0.3),
    piles: at(0.25, 2.05),
    reserve: at(5.2, 2.05),
    base: at(7.25, 2.05),
  }),
};

const WIDE: Plan = {
  name: "wide",
  across: 9.4,
  down: 4.35,
  pitch: 1.1,
  foundationsInRow: 2,
  fan: at(0, STRIP),
  clear: [2.25, 1.17],
  spots(down) {
    const stock = Math.min(down, 4.6) - 1.8;
    return {
      foundations: at(0.15, 0.06),
      base: at(0.7, 2.9),
      piles: at(2.45, 0.06),
      reserve: at(7.04, 0.14),
      waste: at(8.25, 0.06),
      stock: at(8.25, stock),
    };
  },
};

export function arrange(width: number, height: number, leftHanded: boolean): Layout {
  const cardWidth = (plan: Plan) => Math.min(width / plan.across, height / plan.down);
  const plan = [COLUMN, CLASSIC, ...(height < 480 ? [WIDE] : [])].reduce((best, next) =>
    cardWidth(next) > cardWidth(best) ? next : best,
  );
  const unit = Math.max(1, Math.floor(cardWidth(plan)));
  const margin = (width - plan.across * unit) / 2;
  const spots = plan.spots(height / unit);

  /** A group is mirrored whole, so that its members still read from left to right. */
  const placed = (spot: Point, span = 1, dx = 0, dy = 0): Point => {
    const x = (leftHanded ? plan.across - spot.x - span : spot.x) + dx;
    return at(Math.round(margin + x * unit), Math.round((spot.y + dy) * unit));
  };
  const group = (names: readonly Place[], spot: Point, inRow: number) =>
    names.map((name, index) => {
      const [column, row] = [index % inRow, Math.floor(index / inRow)];
      return [name, placed(spot, 1 + (inRow - 1) * plan.pitch, column * plan.pitch, row * 1.5)];
    });
  const [left = 0, right = 0] = plan.clear.map((side) => (side ? margin + side * unit : 0));

  return {
    arrangement: plan.name,
    table: { x: 0, y: 0, width, height },
    width: unit,
    height: unit * CARD_HEIGHT,
    base: placed(spots.base),
    dock: leftHanded ? [right, left] : [left, right],
    fan: at(Math.round(plan.fan.x * unit), Math.round(plan.fan.y * unit)),
    places: Object.fromEntries([
      ["stock", placed(spots.stock)],
      ["waste", placed(spots.waste, 1 + 2 * plan.fan.x)],
      ["reserve", placed(spots.reserve)],
      ...group(PILES, spots.piles, 4),
      ...group(FOUNDATIONS, spots.foundations, plan.foundationsInRow),
    ]),
  };
}

export function contains(box: Box, { x, y }: Point, slack = 0): boolean {
  const [dx, dy] = [x - box.x, y - box.y];
  return dx >= -slack && dy >= -slack && dx <= box.width + slack && dy <= box.height + slack;
}
