// The pictures that must be PNG: app icons, the preview of a shared link, and the felt's grain.
import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import UPNG from "upng-js";
import { outlineOf } from "./ranks.mjs";

await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

/** Render an SVG as a PNG, `size` pixels wide. Using a palette cuts its bytes to a third. */
function png(svg, size, colours = 14) {
  const drawn = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render();
  const pixels = UPNG.toRGBA8(UPNG.decode(drawn.asPng()));
  return Buffer.from(UPNG.encode(pixels, size, drawn.height, colours));
}

/** Return the contents of the app's icons, by file name. */
export async function icons() {
  const rounded = await readFile("art/icon.svg", "utf8");
  // The system cuts its own shape from these, so they fill the square and keep clear of its edge.
  const square = rounded.replace('rx="112"', "");
  const maskable = square.replace("scale(1)", "scale(.8)");
  return {
    "icon.svg": rounded,
    "icon-192.png": png(rounded, 192),
    "icon-512.png": png(rounded, 512),
    "icon-maskable.png": png(maskable, 512),
    "apple-touch-icon.png": png(square, 180),
  };
}

/** Return the picture that chat apps show beside a link to the site: the icon and the name. */
export async function preview() {
  const parts = {
    icon: (await readFile("art/icon.svg", "utf8")).match(/<g.*<\/g>/s)[0],
    name: outlineOf("Canfield", 560, 320, 136).d,
    kind: outlineOf("solitaire", 564, 420, 80).d,
  };
  const template = await readFile("art/preview.svg", "utf8");
  return png(
    template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
    800,
  );
}

/** Return the PNG tile that gives the felt its texture. */
export async function grain() {
  return png(await readFile("art/grain.svg", "utf8"), 96, 8);
}
