// The headings' font, with only the letters that some language uses.
import { readdir, readFile } from "node:fs/promises";
import subsetFont from "subset-font";

const FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff2";
const CATALOGUES = "../src/canfield/text";
// Characters for numbers and dates, which the browser formats, so no catalogue need hold them.
const ALSO = "0123456789−\u00a0\u202fäéû";

/** Return the font as WOFF2, cut down to the characters in the message catalogues and in `ALSO`. */
export async function headingFont() {
  const names = (await readdir(CATALOGUES)).filter((name) => name.endsWith(".ftl"));
  const texts = await Promise.all(names.map((name) => readFile(`${CATALOGUES}/${name}`, "utf8")));
  const options = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"] };
  return subsetFont(await readFile(FONT), ALSO + texts.join(""), options);
}
