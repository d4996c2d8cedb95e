// The elements that show the cards. There are always 52, so no card can be lost or doubled while it
// is moving.

import { element } from "../../shell/dom";
import { pace } from "../../shell/motion";
import { face } from "./faces";
import type { Point } from "./layout";
import type { Spot } from "./spread";

const FLIP_MS = 240;

/** The highest z-index that has been given to a card. */
let highest = 0;

/** How a sprite is to go to its spot. */
interface Laying {
  large: boolean;
  /** Whether it goes above every other card. */
  rises: boolean;
  /**
   * Milliseconds until it starts to move. If undefined, it is put in place without delay or flip.
   */
  wait: number | undefined;
}

/** One card on the screen, which can be moved, turned over and animated. */
export class Sprite {
  readonly node = element("div", "card down");
  spot: Spot | undefined;
  private large = false;
  private layer = 0;
  /** The card and size whose face the element now holds, so that it is not drawn again. */
  private drawn = "";
  private position = "";
  private waiting = 0;

  /** Put this card above every other. Whatever moves is raised, so that it flies over the rest. */
  raise(): void {
    this.layer = ++highest;
    this.paint();
  }

  /** Move the element to a point, without changing the spot where the card belongs. */
  moveTo({ x, y }: Point): void {
    const position = `${x}px ${y}px`;
    if (position !== this.position) this.node.style.translate = position;
    this.position = position;
  }

  /** Give this card a new spot, and schedule its move there, with a flip if it turns face up. */
  lay(spot: Spot, { large, rises, wait }: Laying): void {
    const before = this.spot;
    const stays = spot.x === before?.x && spot.y === before.y && !rises && large === this.large;
    [this.spot, this.large] = [spot, large];
    if (stays && spot.card === before.card && spot.cover === before.cover) {
      if (spot.deep !== before.deep) this.after(wait === undefined ? 0 : FLIP_MS / 2, this.paint);
      return;
    }
    if (rises) this.layer = ++highest;
    if (spot.card) this.node.dataset.card = spot.card;
    else if (before?.card) this.hideFace(!before.deep);
    // Do this at once, or the card would be uncovered with only half a face.
    if (spot.card && (!spot.cover || spot.place !== before?.place))
      this.node.classList.remove("sideways");
    const settles = !spot.card && spot.place === before?.place;
    // Putting the waste back moves thirty cards. All but a few are hidden, and are moved later.
    const unseen = before?.deep && (spot.deep || settles);
    if (wait === undefined) this.paint(settles);
    else if (unseen && !spot.place.startsWith("foundation")) this.after(FLIP_MS / 2, this.paint);
    else if (spot.card && !before?.card) this.after(wait, this.flip);
    else this.after(wait, () => this.paint(settles));
  }

  /** Remove the card's face, and show its back at once if the card can be seen. */
  private hideFace(inSight: boolean): void {
    if (inSight) this.node.classList.add("down");
    delete this.node.dataset.card;
    this.node.replaceChildren();
    this.drawn = "";
  }

  /**
   * Call `act` after a delay, scaled by the animation speed, in place of any call that is waiting.
   */
  private after(delay: number, act: (this: Sprite) => void): void {
    clearTimeout(this.waiting);
    if (delay) this.waiting = setTimeout(() => act.call(this), delay * pace());
    else act.call(this);
  }

  /**
   * Bring the element up to date with its spot: position, layer, and face or back. With `settles`
   * it does not glide there, which suits a card that only shifts within a face-down stack.
   */
  paint(settles = !this.spot?.card): void {
    const { card } = this.spot ?? {};
    this.place(settles);
    this.node.classList.toggle("down", !card);
    if (!card || this.drawn === card + this.large) return;
    this.drawn = card + this.large;
    this.node.replaceChildren(...face(card, this.large));
  }

  /** Move the element to its spot, and set its layer and the classes for how it is covered. */
  private place(settles: boolean): void {
    const { spot, node } = this;
    if (!spot) return;
    clearTimeout(this.waiting);
    node.style.zIndex = String(this.layer);
    node.classList.toggle("settled", settles);
    node.classList.toggle("deep", Boolean(spot.deep));
    node.classList.toggle("buried", spot.index > 0 && /buried|folded/.test(spot.cover ?? ""));
    node.classList.toggle("sideways", spot.cover === "sideways");
    this.moveTo(spot);
  }

  /**
   * Move the card to its spot, and turn it face up after `delay`. Its back shows until it is edge
   * on.
   */
  flip(delay = 0): void {
    this.place(false);
    this.node.classList.add("down");
    const transform = ["none", "scaleX(0.02)", "none"];
    this.node.animate({ transform }, { duration: FLIP_MS * pace(), delay: delay * pace() });
    this.after(delay + FLIP_MS / 2, this.paint);
  }

  /** Animate the card from `origin` to where it already is, starting after `delay`. */
  flyFrom(origin: Point, delay: number): void {
    this.node.animate([{ translate: `${origin.x}px ${origin.y}px`, offset: 0 }], {
      duration: 320 * pace(),
      delay: delay * pace(),
      fill: "backwards",
      easing: "cubic-bezier(0.2, 0.7, 0.25, 1)",
    });
  }

  /** Shake the card to show that it cannot move. With animations off, darken it briefly instead. */
  shake(): void {
    if (!pace()) {
      this.node.animate({ filter: ["brightness(0.8)", "brightness(0.8)"] }, 200);
      return;
    }
    const transform = [0, -6, 5, -4, 2, 0].map((shift) => `translateX(${shift}%)`);
    this.node.animate({ transform }, 300);
  }
}
