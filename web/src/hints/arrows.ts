// Points moves out on the table: a ring round the card, and an arrow to where it goes.

import type { Arrow, Card } from "../page/protocol";
import type { Box, Point } from "../play/table/layout";
import { extent } from "../play/table/spread";
import { onDrawn, spotOf, table, unfold } from "../play/table/table";
import { byId, svg } from "../shell/dom";
import { text } from "../shell/text";
import { keepWorded } from "../shell/wording";

// For each kind of arrow, the SVG path of its badge: a tick, a cross or none.
const SIGNS = { hint: "", made: "", keeps: "M-5 0l3.5 3.5 6.5-7", loses: "M-4-4l8 8m0-8l-8 8" };

const layer = byId("pointers");
let arrows: Arrow[] = [];

onDrawn(() => arrows.length && draw());

/** Show these arrows in place of any others. If one's card is hidden in a fold, open that fold. */
export function showArrows(shown: Arrow[]): void {
  arrows = shown;
  const folded = arrows
    .map(({ card, turns }) => spotOf(turns ? null : card))
    .find((spot) => spot?.cover === "folded");
  if (folded) unfold(folded);
  else draw();
}

/** Draw the current arrows where the cards now lie. */
function draw(): void {
  layer.replaceChildren(...arrows.map(drawing));
}

/**
 * Return the picture of one move: rings round the cards that move and their target, and an arrow
 * between them. For a card that is still `turns` turns away, the arrow starts at the stock. `index`
 * is 0 or 1, and keeps two arrows and their labels apart.
 */
function drawing({ kind, card, place, turns }: Arrow, index: number): SVGElement {
  const { layout, spread } = table;
  const size = { width: layout.width, height: layout.height };
  const landing = place === "stock" ? undefined : spread.get(place)?.at(-1);
  const target = { ...(landing ?? layout.places[place]), ...size };
  const spot = turns ? { ...layout.places.stock, place: "stock" as const } : spotOf(card);
  const attributes = {
    class: kind,
    "data-to": place,
    "data-from": card ?? "",
    "data-turns": turns,
  };
  const signed = sign(kind, target, index);
  if (!spot) return svg("g", attributes, ring(target), ...signed);
  const stack = extent(spot.place, spread.get(spot.place) ?? [], layout);
  const inPile = spot.place.startsWith("pile");
  const run = { ...spot, ...size, ...(inPile && { height: stack.y + stack.height - spot.y }) };
  // An arrow from the stock is straight, so that it keeps off the waste's ranks.
  const side = turns ? 0 : 1 - 2 * index;
  const shapes = arrowShapes(
    edgeToward({ ...spot, ...size }, centre(target)),
    centre(target),
    side,
  );
  const away = turns && card ? [turnsAway(card, turns, run, index)] : [];
  return svg("g", attributes, ring(run), ring(target, "target"), ...shapes, ...signed, ...away);
}

/** Return the point of a card that arrows aim at, which is a little below its middle. */
const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height * 0.6 });

/**
 * Return where an arrow from this card towards `to` starts. That is the card's edge, to leave its
 * rank clear, but always less than halfway to the target.
 */
function edgeToward(box: Box, to: Point): Point {
  const from = centre(box);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = box.height * (dy < 0 ? 0.6 : 0.4);
  const share = Math.min(0.45, box.width / 2 / Math.abs(dx), reach / Math.abs(dy));
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/** Return a rounded outline of a box, with `name` as its class. */
function ring({ x, y, width, height }: Box, name = ""): SVGElement {
  return svg("rect", { x, y, width, height, rx: width * 0.08, class: name });
}

/** Return an arrow and the border behind it. `side` is 1 or -1 to curve it, or 0 for straight. */
function arrowShapes(from: Point, to: Point, side: number): SVGElement[] {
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
  return [svg("path", { d, class: "casing" }), svg("path", { d })];
}

/** Return a label for the stock that says which card is meant, and how many turns away it is. */
function turnsAway(card: Card, turns: number, stock: Box, index: number): SVGElement {
  const scale = Math.max(1, stock.width / 66);
  const words = svg("text", { y: 4.5 });
  keepWorded(words, () => {
    words.textContent = text("mark-turns", { card, turns }).replace(/[♣♦♥♠]/, "$&\ufe0e");
  });
  const width = 56 + 6 * (Number(turns > 9) + Number(card[0] === "T"));
  const half = (scale * width) / 2;
  const x = Math.max(half, Math.min(stock.x + stock.width / 2, table.layout.table.width - half));
  const y = stock.y + stock.height * (index ? 0.86 : 0.2);
  const plate = svg("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 });
  return svg(
    "g",
    { class: "sign", transform: `translate(${x} ${y}) scale(${scale})` },
    plate,
    words,
  );
}

/**
 * Return the tick or cross for this kind of arrow, if it has one, so that colour is not all that
 * tells two arrows apart. It lies at the foot of the target card, where no rank can be.
 */
function sign(kind: Arrow["kind"], target: Box, index: number): SVGElement[] {
  if (!SIGNS[kind]) return [];
  const [x, y] = [target.x + target.width * (index ? 0.78 : 0.22), target.y + target.height * 0.85];
  const transform = `translate(${x} ${y}) scale(${table.layout.width / 60})`;
  const shapes = [svg("circle", { r: 10 }), svg("path", { d: SIGNS[kind] })];
  return [svg("g", { class: "sign", transform }, ...shapes)];
}
