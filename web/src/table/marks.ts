// Points moves out on the table: a ring round the card, and an arrow to where it goes.

import type { Mark } from "../bridge/protocol";
import { byId, svg } from "../shell/dom";
import type { Box, Point } from "./layout";
import { extent } from "./spread";
import { onDrawn, spotOf, table, unfold } from "./table";

const SIGNS = { hint: "", keeps: "M-5 0l3.5 3.5 6.5-7", loses: "M-4-4l8 8m0-8l-8 8" };

const layer = byId("pointers");
let marks: Mark[] = [];

onDrawn(() => marks.length && draw());

export function showMarks(shown: Mark[]): void {
  marks = shown;
  const folded = marks.map(({ card }) => spotOf(card)).find((spot) => spot?.cover === "folded");
  if (folded) unfold(folded);
  else draw();
}

function draw(): void {
  layer.replaceChildren(...marks.map(drawing));
}

function drawing({ kind, card, place }: Mark, index: number): SVGElement {
  const { layout, spread } = table;
  const size = { width: layout.width, height: layout.height };
  const landing = place === "stock" ? undefined : spread.get(place)?.at(-1);
  const target = { ...(landing ?? layout.places[place]), ...size };
  const spot = spotOf(card);
  const attributes = { class: kind, "data-to": place, "data-from": card ?? "" };
  if (!spot) return svg("g", attributes, ring(target), ...sign(kind, centre(target)));
  const stack = extent(spot.place, spread.get(spot.place) ?? [], layout);
  const inPile = spot.place.startsWith("pile");
  const run = { ...spot, ...size, ...(inPile && { height: stack.y + stack.height - spot.y }) };
  const shapes = arrow(centre({ ...spot, ...size }), centre(target), kind, index ? -1 : 1);
  return svg("g", attributes, ring(run), ring(target, "target"), ...shapes);
}

const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height * 0.6 });

function ring({ x, y, width, height }: Box, name = ""): SVGElement {
  return svg("rect", { x, y, width, height, rx: width * 0.08, class: name });
}

function arrow(from: Point, to: Point, kind: Mark["kind"], side: number): SVGElement[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // Two arrows between the same cards bow apart.
  const bow = 0.16 * side * (dx < 0 ? -1 : 1);
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number) => {
    const length = table.layout.width * 0.2;
    return `${to.x - length * Math.cos(heading + turn)} ${to.y - length * Math.sin(heading + turn)}`;
  };
  const tip = `${to.x} ${to.y}`;
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.55)}L${tip} ${barb(-0.55)}`;
  const middle = { x: (from.x + to.x + 2 * bend.x) / 4, y: (from.y + to.y + 2 * bend.y) / 4 };
  return [svg("path", { d, class: "casing" }), svg("path", { d }), ...sign(kind, middle)];
}

/** A tick or a cross, so that colour is not all that tells two arrows apart. */
function sign(kind: Mark["kind"], { x, y }: Point): SVGElement[] {
  if (!SIGNS[kind]) return [];
  const transform = `translate(${x} ${y}) scale(${table.layout.width / 60})`;
  const shapes = [svg("circle", { r: 10 }), svg("path", { d: SIGNS[kind] })];
  return [svg("g", { class: "sign", transform }, ...shapes)];
}
