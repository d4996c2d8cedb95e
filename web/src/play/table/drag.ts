// Dragging cards: moves them with the pointer, and works out where they would be dropped.
import type { PlaceName, TableView } from "../../page/protocol";
import { type Box, contains, FOUNDATIONS, type Point } from "./layout";
import { light } from "./places";
import { extent, type Spot } from "./spread";
import { spriteOf, table } from "./table";

/** One drag of a card and the cards on top of it, from picking them up to letting go. */
export class Drag {
  private readonly run: Spot[];
  private readonly targets: PlaceName[];
  private nearest: PlaceName | undefined;
  /** The pile or foundation that the card is over, if it cannot go there. */
  refusedBy: PlaceName | undefined;

  /**
   * Lift the cards from `first` on, and light their targets. `moves` has the move to each target.
   */
  constructor(
    private readonly first: Spot,
    private readonly moves: TableView["targets"][string],
  ) {
    this.run = table.spread.get(first.place)?.slice(first.index) ?? [];
    this.targets = Object.keys(moves) as PlaceName[];
    for (const sprite of this.run.map(spriteOf)) {
      for (const animation of sprite.node.getAnimations()) animation.finish();
      sprite.raise();
      sprite.node.classList.add("held");
    }
    light(this.targets);
  }

  /** Return the move that letting go here would make, if any. */
  get move(): string | undefined {
    return this.nearest && this.moves[this.nearest];
  }

  /** Move the cards to this offset from where they lay, and highlight the nearest target. */
  shift({ x, y }: Point): void {
    for (const spot of this.run) spriteOf(spot).moveTo({ x: spot.x + x, y: spot.y + y });
    const { width, height } = table.layout;
    const centre = { x: this.first.x + x + width / 2, y: this.first.y + y + height / 2 };
    const barred = this.barredPlaceAt(centre);
    this.refusedBy = barred?.match(/^pile|^foundation/) ? barred : undefined;
    // A card that has hardly left home goes back there, however close a target lies.
    const nearest = !barred && Math.hypot(x, y) > width * 0.4 ? this.targetNear(centre) : undefined;
    if (nearest !== this.nearest) light(this.targets, nearest);
    this.nearest = nearest;
  }

  /** End the drag: turn off the highlights, and send the cards back. The caller makes any move. */
  release(): void {
    light([]);
    for (const spot of this.run) {
      spriteOf(spot).node.classList.remove("held");
      spriteOf(spot).moveTo(spot);
    }
  }

  /**
   * Return the place under this point, if the dragged card cannot go there and did not come from
   * there. A card that is dropped on such a place was not meant for its neighbour.
   */
  private barredPlaceAt(centre: Point): PlaceName | undefined {
    const goesUp = this.targets.some(isFoundation);
    return [...table.spread.keys()].find((place) => {
      const welcome = this.targets.includes(place) || (goesUp && isFoundation(place));
      return !welcome && place !== this.first.place && contains(boxOf(place), centre);
    });
  }

  /** Return the legal target that is nearest to this point, if any is near enough. */
  private targetNear(centre: Point): PlaceName | undefined {
    let best: PlaceName | undefined;
    let least = table.layout.width * 0.55;
    for (const target of this.targets) {
      const gap = Math.min(...dropAreas(target).map((box) => distance(box, centre)));
      if (gap < least) [best, least] = [target, gap];
    }
    return best;
  }
}

/** Return whether a place is a foundation. */
const isFoundation = (place: PlaceName) => place.startsWith("foundation");
/** Return the rectangle that a place and its cards now cover. */
const boxOf = (place: PlaceName) => extent(place, table.spread.get(place) ?? [], table.layout);

/**
 * Return the areas where a drop counts for this target. They are forgiving: any foundation will do
 * for the right one, and a pile reaches half a card further down.
 */
function dropAreas(target: PlaceName): Box[] {
  if (isFoundation(target)) return FOUNDATIONS.map(boxOf);
  return [{ ...boxOf(target), height: boxOf(target).height + table.layout.height / 2 }];
}

/** Return the distance from a point to a box, which is 0 inside the box. */
function distance(box: Box, { x, y }: Point): number {
  const dx = Math.max(box.x - x, 0, x - box.x - box.width);
  const dy = Math.max(box.y - y, 0, y - box.y - box.height);
  return Math.hypot(dx, dy);
}
