// The court figures. Each is a whole SVG document, slow to load, so the table has one of each for
// good, and none holds up the first move.
import addresses from "made/courts.js";
import type { Card } from "../../page/protocol";
import { element } from "../../shell/dom";

const figures = new Map(Object.keys(addresses).map((card) => [card, frame()]));

export const isCourt = (card: Card) => figures.has(card);

function frame(): HTMLElement {
  return element("div", "court middle");
}

/** Empty until `loadCourts` has come to it. */
export function courtFigure(card: Card): HTMLElement | undefined {
  return figures.get(card);
}

/** One more, for a picture in a sheet. */
export function newFigure(card: Card): HTMLElement | undefined {
  if (!isCourt(card)) return undefined;
  const made = frame();
  made.append(imageOf(card));
  return made;
}

function imageOf(card: Card): HTMLImageElement {
  const src = new URL(addresses[card] ?? "", import.meta.url).href;
  return Object.assign(new Image(), { src, alt: "" });
}

/** Those on the table first. The rest come one at a time, which leaves room for input between. */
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
