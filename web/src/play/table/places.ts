// The places (stock, waste, reserve, piles and foundations), and the labels on the felt beside
// them. Each place is a button under its cards, for the keyboard and for screen readers.

import { latest, on } from "../../page/intents";
import type { PlaceName, TableView } from "../../page/protocol";
import { byId, setText } from "../../shell/dom";
import { onceUnderWay } from "../../shell/motion";
import { message } from "../../shell/text";
import { showLabel, showText } from "../../shell/wording";
import { foundationMark } from "./faces";
import { BACKS, FOUNDATIONS, type Layout, type Point } from "./layout";
import { extent, type Spread } from "./spread";

export const placeButtons = new Map(
  [...document.querySelectorAll<HTMLElement>("[data-place]")].map((button) => [
    button.dataset.place as PlaceName,
    button,
  ]),
);

/** Return each place that this game has, with its button. */
export const placesInUse = () => [...placeButtons].filter(([, button]) => !button.hidden);

// The least distance between the stock's label and the passes'. Small cards lie closer than this.
const LABEL_PX = 66;

/** Move the places, their labels, the dock and the Finish game button to fit a layout. */
export function positionPlaces(layout: Layout): void {
  const { stock, waste, reserve } = layout.places;
  const below = ({ x }: Point, { y }: Point) => ({ x, y: y + layout.height + layout.width * 0.03 });
  const middle = { x: (waste.x + layout.fanEnd.x) / 2, y: (waste.y + layout.fanEnd.y) / 2 };
  const { where, left, right, most } = layout.dock;
  for (const [place, button] of placeButtons) button.hidden = !(place in layout.places);
  put(byId("base"), layout.base);
  byId("base").style.width = `${layout.base.width}px`;
  put(byId("recycle"), stock);
  const floor = where === "below" ? 0 : layout.table.height - layout.floor;
  const [top, bottom] = where === "beside" ? ["0", "auto"] : ["auto", `${floor}px`];
  byId("dock").style.inset = `${top} ${right}px ${bottom} ${left}px`;
  byId("dock").dataset.where = where;
  byId("dock").style.setProperty("--most", `${most}px`);
  put(byId("finish"), reserve);
  put(byId("stock-count"), below(stock, stock));
  const backs = layout.reserveRoom ? 0 : layout.width * BACKS;
  // A reserve that hangs down the table has its label beside it, on the side of the piles.
  const beside = { x: reserve.x + Math.sign(middle.x - stock.x) * layout.width, y: reserve.y };
  const under = below({ x: reserve.x + backs / 2, y: 0 }, reserve);
  put(byId("reserve-count"), layout.reserveRoom > 0 ? beside : under);
  put(byId("waste-name"), { x: middle.x, y: middle.y + layout.width * 0.55 });
  const apart = Math.sign(middle.x - stock.x) * Math.max(Math.abs(middle.x - stock.x), LABEL_PX);
  put(byId("passes"), below({ x: stock.x + apart, y: 0 }, stock));
  sizePlaces(layout, new Map());
}

/** Set an element's left and top, in pixels. */
function put(target: HTMLElement, { x, y }: Point): void {
  target.style.left = `${x}px`;
  target.style.top = `${y}px`;
}

/** Make each place's button cover the place and its cards. */
export function sizePlaces(layout: Layout, spread: Spread): void {
  for (const [place, button] of placesInUse()) {
    const box = extent(place, spread.get(place) ?? [], layout);
    put(button, box);
    button.style.width = `${box.width}px`;
    button.style.height = `${box.height}px`;
  }
}

const labelled = new Map<PlaceName, string>();
let markedBase = "";

/**
 * Label the places for screen readers, now and for each view. This is left until after start-up,
 * because the labels' plurals make the browser load its locale data.
 */
export function startLabels(): void {
  if (latest.view) labelPlaces(latest.view);
  on("view", (view) => onceUnderWay(() => labelPlaces(view)));
}

/** Update the screen reader's label of each place whose description has changed. */
function labelPlaces(view: TableView): void {
  for (const [place, button] of placeButtons) {
    if (!view.places[place]) continue;
    const { label } = view.places[place];
    const written = JSON.stringify(label);
    if (labelled.get(place) !== written) showLabel(button, label);
    labelled.set(place, written);
  }
}

/**
 * Update what the felt shows for a view: the card counts, the passes, the base rank, the marks on
 * empty places, and where Finish game goes.
 */
export function markPlaces(view: TableView): void {
  for (const [place, button] of placesInUse()) {
    button.classList.toggle("filled", view.places[place].slots.length > 0);
  }
  const { stock, reserve } = view.places;
  const count = () => {
    showText(byId("stock-count"), message("table-stock", { count: stock.slots.length }));
    showText(byId("reserve-count"), message("table-reserve", { count: reserve.slots.length }));
    showText(byId("passes"), view.passes);
  };
  if (markedBase) onceUnderWay(count);
  else count();
  // Finish game takes the reserve's place, unless a card is still there.
  const home = reserve.slots.length ? byId("dock") : byId("table").parentElement;
  if (byId("finish").parentElement !== home) home?.append(byId("finish"));
  byId("recycle").toggleAttribute("hidden", !view.can_draw);
  if (view.base === markedBase) return;
  markedBase = view.base;
  setText("base-rank", view.base === "T" ? "10" : view.base);
  showLabel(byId("table"), message("table-label", { rank: view.base }));
  for (const place of FOUNDATIONS) {
    placeButtons.get(place)?.replaceChildren(foundationMark(view.base, place.slice(-1)));
  }
}

/** Highlight these places and no others, with `nearest` the brightest. */
export function light(places: PlaceName[], nearest?: PlaceName): void {
  for (const [place, { classList }] of placeButtons) {
    classList.toggle("lit", places.includes(place));
    classList.toggle("nearest", place === nearest);
  }
}
