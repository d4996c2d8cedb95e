// The cards' ranks as SVG outlines, from Roboto Slab. If they were text, each rank that a move
// showed would cost a font look-up and a layout.
import { readFile } from "node:fs/promises";
import opentype from "opentype.js";

const FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff";
// The font size, in the units of a card's 100 × 140 box.
const SIZE = 33;

const font = opentype.parse(Uint8Array.from(await readFile(FONT)).buffer);

/** Return some letters as one path, with its width. `squeeze` is taken off each letter's advance. */
export function outlineOf(letters, x, y, size, squeeze = 0) {
  const path = new opentype.Path();
  let width = 0;
  for (const letter of letters) {
    const glyph = font.charToGlyph(letter);
    path.extend(glyph.getPath(x + width, y, size));
    width += (glyph.advanceWidth * size) / font.unitsPerEm - squeeze;
  }
  return { d: path.toPathData({ decimalPlaces: 1, flipY: false }), width: Math.round(width) };
}

/** Return each rank's SVG path and width. A path's origin is the left end of its baseline. */
export function rankOutlines() {
  const outline = (rank) =>
    rank === "T" ? outlineOf("10", 0, 0, SIZE, 2) : outlineOf(rank, 0, 0, SIZE);
  return Object.fromEntries([..."A23456789TJQK"].map((rank) => [rank, outline(rank)]));
}
