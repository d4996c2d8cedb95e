// Celebrates a win: the deck opens into a ring of cards, the rosette, under a shower of confetti.
import { byId, svg } from "../../shell/dom";
import { pace } from "../../shell/motion";
import { pip } from "./faces";
import type { Layout, Point } from "./layout";
import type { Sprite } from "./sprite";

const felt = byId("table");
let opening = 0;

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
    },
    (lastToLeave + 320) * pace(),
  );
}

/** Cancel or end the celebration, and put the cards back where they belong. */
export function endCelebration(sprites: Sprite[]): void {
  clearTimeout(opening);
  if (!felt.classList.contains("celebrating")) return;
  felt.classList.remove("celebrating");
  for (const sprite of sprites) {
    Object.assign(sprite.node.style, { rotate: "", scale: "", transitionDelay: "" });
    sprite.paint();
  }
}

/**
 * Return the circle to celebrate in, within the part of the table that the win sheet leaves clear.
 */
function stage({ table, arrangement }: Layout): { centre: Point; radius: number } {
  const isBeside = arrangement === "wide" && table.height < 480;
  const width = isBeside ? table.width * 0.52 : table.width;
  const height = isBeside ? table.height : Math.max(210, table.height - 380);
  return { centre: { x: width / 2, y: height / 2 }, radius: Math.min(width, height) * 0.47 };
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

/** Throw confetti in the shapes of the suits out from the centre. Each piece removes itself. */
function shower(centre: Point, radius: number): void {
  for (let index = 0; index < 44; index++) {
    const fill = ["#f3cd6b", "#fffdf7", "#e2555f"][index % 3] ?? "";
    const suit = pip("CDHS".charAt(index % 4), 50, 50, 100);
    const piece = svg("svg", { class: "confetti", viewBox: "0 0 100 100", fill }, suit);
    const [angle, reach] = [Math.random() * 2 * Math.PI, radius * (0.5 + Math.random())];
    const [x, y] = [centre.x + Math.sin(angle) * reach, centre.y - Math.cos(angle) * reach];
    byId("cards").append(piece);
    const flight = piece.animate(
      [
        { translate: `${centre.x}px ${centre.y}px`, opacity: 1, easing: "ease-out" },
        { translate: `${x}px ${y}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { translate: `${x}px ${y + radius * 0.7}px`, opacity: 0, rotate: `${angle * 2 - 6}rad` },
      ],
      { duration: 2000, delay: 500 + index * 22 },
    );
    flight.onfinish = flight.oncancel = () => piece.remove();
  }
}
