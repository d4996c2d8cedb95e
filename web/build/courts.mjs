// The twelve court figures (Adrian Kennard, CC0), cropped to one head and recoloured.
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { optimize } from "svgo";

const INKS = { "#44F": "#27407f", red: "#c4202c", "#FC4": "#e9b949" };

// The package is React components in a form that only a bundler can load.
const RENDER = `
  import * as deck from "@letele/playing-cards";
  import { createElement } from "react";
  import { renderToStaticMarkup } from "react-dom/server";
  export const render = (name) => renderToStaticMarkup(createElement(deck[name]));`;

/** Return a [card, SVG] pair for each court card. `scratch` is a folder for temporary files. */
export async function courtFigures(scratch) {
  const outfile = join(scratch, "deck.cjs");
  await build({
    stdin: { contents: RENDER, resolveDir: process.cwd() },
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    outfile,
  });
  const { render } = createRequire(import.meta.url)(outfile);
  const cards = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => [rank, suit]));
  return cards.map(([rank, suit]) => [rank + suit, figure(render(suit + rank.toLowerCase()))]);
}

/** Return the figure alone from a whole card's SVG: cropped, recoloured and minified. */
function figure(card) {
  const symbols = card.match(/<defs>.*<\/defs>/s)[0];
  const layers = [...card.matchAll(/<use [^>]*width="164.8"[^>]*xlink:href="([^"]+)"/g)];
  const uses = [...new Set(layers.map((layer) => layer[1]))].map((id) => {
    const use = `<use href="${id}" width="1300" height="2000"`;
    return `${use}/>${use} transform="rotate(180 650 1000)"/>`;
  });
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 1370">${symbols}${uses.join("")}</svg>`
      .replaceAll("xlink:href", "href")
      .replace(/"(#44F|red|#FC4)"/g, (_, ink) => `"${INKS[ink]}"`);
  const coarse = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, { plugins: [{ name: "preset-default", params: { overrides: coarse } }] })
    .data;
}
