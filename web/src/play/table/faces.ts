// Card faces, drawn in a 100 × 140 box.
import outlines from "made/ranks.js";
import type { Card } from "../../page/protocol";
import { element, svg } from "../../shell/dom";
import { courtFigure, isCourt, newFigure } from "./courts";

const VIEW_BOX = "0 0 100 140";

const SUITS: Record<string, string> = {
  C: "M50 3a22 22 0 0 1 17.5 35.3A22 22 0 1 1 54 68c1 13 4 22 13 29H33c9-7 12-16 13-29a22 22 0 1 1-13.5-29.7A22 22 0 0 1 50 3z",
  D: "M50 1C61 20 74 36 90 50 74 64 61 80 50 99 39 80 26 64 10 50 26 36 39 20 50 1z",
  H: "M50 96C40 77 5 57 5 31 5 16 15 6 28 6c10 0 18 6 22 17C54 12 62 6 72 6c13 0 23 10 23 25 0 26-35 46-45 65z",
  S: "M50 2C60 22 93 38 93 60c0 12-9 20-20 20-8 0-15-4-19-11 1 12 4 21 13 28H33c9-7 12-16 13-28-4 7-11 11-19 11C16 80 7 72 7 60 7 38 40 22 50 2z",
};

// Pips as rows from top to bottom: 2 is a pair, 1 a single in the middle, 0 a gap.
const PIPS: Record<string, string> = {
  2: "101",
  3: "111",
  4: "202",
  5: "212",
  6: "222",
  7: "21202",
  8: "21212",
  9: "2021202",
  T: "2120212",
};

/** Return a rank's outline, with the left end of its baseline at (x, y). */
function rankAt(rank: string, x: number, y: number, scale = 1): SVGElement {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { class: "rank", d: outlines[rank]?.d ?? "", transform });
}

/** Return a suit's symbol centred on (x, y), upside down if `turned`. */
export function pip(suit: string, x: number, y: number, size: number, turned = false): SVGElement {
  const transform = `translate(${x} ${y}) scale(${(turned ? -size : size) / 100}) translate(-50 -50)`;
  return svg("path", { d: SUITS[suit] ?? "", transform });
}

/**
 * Return the elements of a card's face, with the figure if it is a court card. A small card has one
 * large pip, which reads at a glance, and a large card has all its pips.
 */
export function face(card: Card, large: boolean, figure = courtFigure(card)): Element[] {
  return [print(card, large), ...(figure ? [figure] : [])];
}

/** Return the SVG of a card's rank, corner suit and pips: everything but a court figure. */
function print(card: Card, large: boolean): SVGElement {
  const [rank = "", suit = ""] = card;
  const scale = large ? 0.8 : 1;
  return svg(
    "svg",
    { viewBox: VIEW_BOX, class: `face ${suit}` },
    rankAt(rank, rank === "T" ? 5 : 7, 28.5 * scale, scale),
    classed("corner", [pip(suit, 94 - 13 * scale, 17.5 * scale, 25 * scale)]),
    ...(isCourt(card) ? [] : [classed("middle", middle(card, large))]),
  );
}

/** Return the shapes as one element with this class, grouping them only if there are several. */
function classed(name: string, shapes: SVGElement[]): SVGElement {
  const one = (shapes.length === 1 && shapes[0]) || svg("g", {}, ...shapes);
  one.classList.add(name);
  return one;
}

/** Return the pips for the middle of a card that is not a court card. */
function middle(card: Card, large: boolean): SVGElement[] {
  const [rank = "", suit = ""] = card;
  const rows = large ? PIPS[rank] : undefined;
  if (!rows) return [pip(suit, 50, 84, 58)];
  const size = rows.length > 5 ? 21 : 24;
  return [...rows].flatMap((count, row) => {
    const down = row / (rows.length - 1);
    const columns = { 1: [50], 2: [27, 73] }[count] ?? [];
    return columns.map((x) => pip(suit, x, 45 + 73 * down, size, down > 0.5));
  });
}

/** Return what an empty foundation shows: the rank and suit of the card that will start it. */
export function foundationMark(base: string, suit: string): SVGElement {
  const rank = rankAt(base, 50 - 0.7 * (outlines[base]?.width ?? 0), 66, 1.4);
  return svg("svg", { viewBox: VIEW_BOX, "aria-hidden": "true" }, rank, pip(suit, 50, 99, 36));
}

/**
 * Fill each empty `data-picture` element in a sheet with the cards that the attribute names. For
 * example, "7H - ?" is the seven of hearts, an empty space and a face-down card.
 */
export function drawPictures(sheet: HTMLElement): void {
  for (const picture of sheet.querySelectorAll<HTMLElement>("[data-picture]:empty")) {
    const cards = picture.dataset.picture?.split(" ") ?? [];
    picture.append(...cards.map(pictured));
  }
}

/** Return one card of a sheet's picture: a face, a space for "-", or a back for "?". */
function pictured(card: string): HTMLElement {
  const blank = { "-": "space", "?": "down" }[card];
  return blank
    ? element("span", blank)
    : element("span", "", ...face(card, false, newFigure(card)));
}
