// One piece of cardboard. There are always 52, so none can be lost or doubled in mid-flight.

import type { Card } from "../bridge/protocol";
import { element, reducedMotion } from "../shell/dom";
import { face } from "./faces";
import type { Point } from "./layout";
import type { Spot } from "./spread";

const FLIP_MS = 240;

let highest = 0;

export class Sprite {
  readonly node = element("div", "card");
  spot: Spot | undefined;
  private drawn = "";
  private position = "";

  /** Above every other card. Whatever moves is raised, so it flies over the rest. */
  raise(): void {
    this.node.style.zIndex = String(++highest);
  }

  moveTo({ x, y }: Point): void {
    const position = `${x}px ${y}px`;
    if (position !== this.position) this.node.style.translate = position;
    this.position = position;
  }

  lay(spot: Spot, large: boolean, flips: boolean): void {
    const { classList } = this.node;
    classList.toggle("settled", !spot.card && spot.place === this.spot?.place);
    classList.toggle("deep", Boolean(spot.deep));
    classList.toggle("buried", spot.index > 0 && ["buried", "folded"].includes(spot.cover ?? ""));
    classList.toggle("sideways", spot.cover === "sideways");
    this.spot = spot;
    this.moveTo(spot);
    const turned = this.turnTo(spot.card, large);
    if (turned && flips && spot.card && !spot.cover) this.flip();
  }

  /** Returns whether the card was turned over. */
  private turnTo(card: Card | undefined, large: boolean): boolean {
    const drawn = card ? card + large : "";
    if (drawn === this.drawn) return false;
    const turned = !card || !this.drawn;
    this.drawn = drawn;
    this.node.replaceChildren(...(card ? face(card, large) : []));
    if (card) this.node.dataset.card = card;
    else delete this.node.dataset.card;
    return turned;
  }

  flip(delay = 0): void {
    if (reducedMotion.matches) return;
    const timing = { duration: FLIP_MS, delay, fill: "backwards" } as const;
    this.node.animate({ transform: ["none", "scaleX(0.02)", "none"] }, timing);
    const back = this.node.appendChild(element("div", "back"));
    const shown = back.animate({ opacity: [1, 1] }, { ...timing, duration: FLIP_MS / 2 });
    shown.onfinish = shown.oncancel = () => back.remove();
  }

  flyFrom(origin: Point, delay: number): void {
    this.node.animate([{ translate: `${origin.x}px ${origin.y}px`, offset: 0 }], {
      duration: 320,
      delay,
      fill: "backwards",
      easing: "cubic-bezier(0.2, 0.7, 0.25, 1)",
    });
  }

  shake(): void {
    if (reducedMotion.matches) {
      this.node.animate({ filter: ["brightness(0.8)", "brightness(0.8)"] }, 200);
      return;
    }
    const transform = [0, -6, 5, -4, 2, 0].map((shift) => `translateX(${shift}%)`);
    this.node.animate({ transform }, 300);
  }
}
