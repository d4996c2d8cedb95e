// The pictures on jacks, queens and kings. Each is a whole SVG document and slow to load, so the
// table keeps one element for each and reuses it, and loads them only after play can begin.
import addresses from "made/courts.js";
import type { Card } from "../../page/protocol";
import { element } from "../../shell/dom";

const figures = new Map(Object.keys(addresses).map((card) => [card, frame()]));

/** Return whether a card is a jack, queen or king. */
export const isCourt = (card: Card) => figures.has(card);

/** Return an empty element to hold a court card's picture. */
function frame(): HTMLElement {
  return element("div", "court middle");
}

/** Return the table's one element for a court card's picture. It is empty until `loadCourts`. */
export function courtFigure(card: Card): HTMLElement | undefined {
  return figures.get(card);
}

/** Return a new copy of a court card's picture, for use in a sheet. Other cards have none. */
export function newFigure(card: Card): HTMLElement | undefined {
  if (!isCourt(card)) return undefined;
  const made = frame();
  made.append(imageOf(card));
  return made;
}

/** Return a new image element that loads a court card's picture. */
function imageOf(card: Card): HTMLImageElement {
  const src = new URL(addresses[card] ?? "", import.meta.url).href;
  return Object.assign(new Image(), { src, alt: "" });
}

/**
 * Load all twelve pictures, starting with those on the table. The rest load one at a time, so that
 * input can be handled in between.
 */
export async function loadCourts(): Promise<void> {
  const load = (card: Card) => {
    const image = imageOf(card);
    figures.get(card)?.append(image);
    return image.decode().catch(() => {});
  };
  const shown = [...figures.keys()].filter((card) => figures.get(card)?.isConnected);
  await Promise.all(shown.map(load));
  for (const card of figures.keys()) if (!shown.includes(card)) await load(card);
}
