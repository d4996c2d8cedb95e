// One piece of cardboard. There are always 52, so none can be lost or doubled in mid-flight.

import { element } from "../../shell/dom";
import { pace } from "../../shell/motion";
import { face } from "./faces";
import type { Point } from "./layout";
import type { Spot } from "./spread";

const FLIP_MS = 240;

let highest = 0;

interface Laying {
  large: boolean;
  rises: boolean;
  /** Until it starts to move. With none, it is put in its place with no animation. */
  wait: number | undefined;
}

export class Sprite {
  readonly node = element("div", "card down");
  spot: Spot | undefined;
  private large = false;
  private layer = 0;
  private drawn = "";
  private position = "";
  private waiting = 0;

  /** Above every other card. Whatever moves is raised, so it flies over the rest. */
  raise(): void {
    this.layer = ++highest;
    this.paint();
  }

  moveTo({ x, y }: Point): void {
    const position = `${x}px ${y}px`;
    if (position !== this.position) this.node.style.translate = position;
    this.position = position;
  }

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
    // Left for later, it would be uncovered with half a face.
    if (spot.card && (!spot.cover || spot.place !== before?.place))
      this.node.classList.remove("sideways");
    const settles = !spot.card && spot.place === before?.place;
    // Putting the waste back moves thirty cards, and all but a few of them unseen.
    const unseen = before?.deep && (spot.deep || settles);
    if (wait === undefined) this.paint(settles);
    else if (unseen && !spot.place.startsWith("foundation")) this.after(FLIP_MS / 2, this.paint);
    else if (spot.card && !before?.card) this.after(wait, this.flip);
    else this.after(wait, () => this.paint(settles));
  }

  private hideFace(inSight: boolean): void {
    if (inSight) this.node.classList.add("down");
    delete this.node.dataset.card;
    this.node.replaceChildren();
    this.drawn = "";
  }

  private after(delay: number, act: (this: Sprite) => void): void {
    clearTimeout(this.waiting);
    if (delay) this.waiting = setTimeout(() => act.call(this), delay * pace());
    else act.call(this);
  }

  /** A card that only settles within a face-down stack does not glide. */
  paint(settles = !this.spot?.card): void {
    const { card } = this.spot ?? {};
    this.place(settles);
    this.node.classList.toggle("down", !card);
    if (!card || this.drawn === card + this.large) return;
    this.drawn = card + this.large;
    this.node.replaceChildren(...face(card, this.large));
  }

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

  /** Its back shows until it is edge on. */
  flip(delay = 0): void {
    this.place(false);
    this.node.classList.add("down");
    const transform = ["none", "scaleX(0.02)", "none"];
    this.node.animate({ transform }, { duration: FLIP_MS * pace(), delay: delay * pace() });
    this.after(delay + FLIP_MS / 2, this.paint);
  }

  flyFrom(origin: Point, delay: number): void {
    this.node.animate([{ translate: `${origin.x}px ${origin.y}px`, offset: 0 }], {
      duration: 320 * pace(),
      delay: delay * pace(),
      fill: "backwards",
      easing: "cubic-bezier(0.2, 0.7, 0.25, 1)",
    });
  }

  shake(): void {
    if (!pace()) {
      this.node.animate({ filter: ["brightness(0.8)", "brightness(0.8)"] }, 200);
      return;
    }
    const transform = [0, -6, 5, -4, 2, 0].map((shift) => `translateX(${shift}%)`);
    this.node.animate({ transform }, 300);
  }
}
