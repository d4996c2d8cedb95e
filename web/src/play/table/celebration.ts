// Celebrates a win: the deck opens into a ring of cards, the rosette, which turns slowly under
// showers of confetti. It goes on for as long as the won table is in view.
import { byId, svg } from "../../shell/dom";
import { pace } from "../../shell/motion";
import { pip } from "./faces";
import type { Layout, Point } from "./layout";
import type { Sprite } from "./sprite";

const felt = byId("table");
let opening = 0;
let turning: Animation | undefined;

const TURN_MS = 60_000;

/**
 * Start the celebration once the last card has landed, unless animations are off. `lastToLeave` is
 * how many milliseconds that card waits before it starts to move.
 */
export function celebrate(sprites: Sprite[], layout: Layout, lastToLeave: number): void {
  if (!pace()) return;
  // The last card gets time to land first.
  opening = setTimeout(
    () => {
      const { centre, radius } = stage(layout);
      felt.classList.add("celebrating");
      openRosette(sprites, layout, centre, radius);
      shower(centre, radius);
      byId("cards").style.transformOrigin = `${centre.x}px ${centre.y}px`;
      const timing = { duration: TURN_MS, delay: 2200, iterations: Number.POSITIVE_INFINITY };
      turning = byId("cards").animate({ rotate: ["0turn", "1turn"] }, timing);
    },
    (lastToLeave + 320) * pace(),
  );
}

/** Cancel or end the celebration, and put the cards back where they belong. */
export function endCelebration(sprites: Sprite[]): void {
  clearTimeout(opening);
  if (!felt.classList.contains("celebrating")) return;
  felt.classList.remove("celebrating");
  turning?.cancel();
  for (const piece of felt.querySelectorAll(".confetti")) piece.remove();
  for (const sprite of sprites) {
    Object.assign(sprite.node.style, { rotate: "", scale: "", transitionDelay: "" });
    sprite.paint();
  }
}

/**
 * Return the circle to celebrate in, within the part of the table that the ending's sheet leaves clear.
 */
function stage({ table, arrangement }: Layout): { centre: Point; radius: number } {
  const isBeside = arrangement !== "upright";
  const width = isBeside ? table.width * 0.52 : table.width;
  const height = isBeside ? table.height : Math.max(210, table.height - 380);
  return { centre: { x: width / 2, y: height / 2 }, radius: Math.min(width, height) * 0.45 };
}

/** Move the 52 cards into a ring, one after another, in the order of their foundations. */
function openRosette(sprites: Sprite[], layout: Layout, centre: Point, radius: number): void {
  const scale = (radius * 0.5) / layout.height;
  const order = ({ spot }: Sprite) => `${spot?.place}${String(spot?.index).padStart(2, "0")}`;
  const inOrder = [...sprites].sort((a, b) => order(a).localeCompare(order(b)));
  for (const [index, sprite] of inOrder.entries()) {
    const turn = (index + 1) / 52;
    sprite.raise();
    sprite.node.classList.remove("buried");
    Object.assign(sprite.node.style, {
      rotate: `${turn}turn`,
      scale: String(scale),
      transitionDelay: `${index * 22}ms`,
    });
    sprite.moveTo({
      x: centre.x + Math.sin(turn * 2 * Math.PI) * radius * 0.74 - layout.width / 2,
      y: centre.y - Math.cos(turn * 2 * Math.PI) * radius * 0.74 - layout.height / 2,
    });
  }
}

/** Throw confetti in the shapes of the suits out from the centre, again every few seconds. */
function shower(centre: Point, radius: number): void {
  for (let index = 0; index < 44; index++) {
    const fill = ["#f3cd6b", "#fffdf7", "#e2555f"][index % 3] ?? "";
    const suit = pip("CDHS".charAt(index % 4), 50, 50, 100);
    const piece = svg("svg", { class: "confetti", viewBox: "0 0 100 100", fill }, suit);
    const [angle, reach] = [Math.random() * 2 * Math.PI, radius * (0.5 + Math.random())];
    const [x, y] = [centre.x + Math.sin(angle) * reach, centre.y - Math.cos(angle) * reach];
    const spin = `${angle * 2 - 6}rad`;
    felt.append(piece);
    piece.animate(
      [
        { translate: `${centre.x}px ${centre.y}px`, opacity: 1, easing: "ease-out" },
        { translate: `${x}px ${y}px`, opacity: 1, offset: 0.14, easing: "ease-in" },
        { translate: `${x}px ${y + radius * 0.7}px`, opacity: 0, rotate: spin, offset: 0.4 },
        { translate: `${x}px ${y + radius * 0.7}px`, opacity: 0, rotate: spin },
      ],
      { duration: 5000, delay: 500 + index * 22, iterations: Number.POSITIVE_INFINITY },
    );
  }
}
