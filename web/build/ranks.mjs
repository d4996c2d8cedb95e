// The cards' ranks as SVG outlines, from Roboto Slab. If they were text, each rank that a move
// showed would cost a font look-up and a layout.
import { readFile } from "node:fs/promises";
import opentype from "opentype.js";

const FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff";
// The font size, in the units of a card's 100 × 140 box.
const SIZE = 33;

/** Return each rank's SVG path and width. A path's origin is the left end of its baseline. */
export async function rankOutlines() {
  const font = opentype.parse(Uint8Array.from(await readFile(FONT)).buffer);
  const outline = (rank) => {
    const path = new opentype.Path();
    let width = 0;
    for (const letter of rank === "T" ? "10" : rank) {
      const glyph = font.charToGlyph(letter);
      path.extend(glyph.getPath(width, 0, SIZE));
      width += (glyph.advanceWidth * SIZE) / font.unitsPerEm - (rank === "T" ? 2 : 0);
    }
    return { d: path.toPathData({ decimalPlaces: 1, flipY: false }), width: Math.round(width) };
  };
  return Object.fromEntries([..."A23456789TJQK"].map((rank) => [rank, outline(rank)]));
}
