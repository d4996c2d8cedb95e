// The ranks as outlines, from Roboto Slab. As text, each would cost a move a font look-up and a layout.
import { readFile } from "node:fs/promises";
import opentype from "opentype.js";

const FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff";
// In a card's 100 × 140 box.
const SIZE = 33;

/** By rank: its path from the left of its baseline, and its width. */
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
