// The terms of everything that ships in the site.
import { readFile } from "node:fs/promises";

/** Return the text of a file. */
const read = (path) => readFile(path, "utf8");

/** Return the text of licences.txt: each licence under the name of what it covers. */
export async function licences() {
  const own = await read("../LICENSE");
  const micropython = own.replace(/Copyright .*/, "Copyright (c) 2013-2025 Damien P. George");
  const parts = [
    ["Canfield", own],
    // Its package declares the MIT licence but holds no copy of it.
    ["MicroPython", micropython],
    ["Court figures: Adrian Kennard", "Dedicated to the public domain under CC0 1.0.\n"],
    ["Roboto Slab", await read("node_modules/@fontsource/roboto-slab/LICENSE")],
    ["Lucide icons", await read("node_modules/lucide-static/LICENSE")],
    // Likewise for the Apache licence, whose text is the same in every package.
    ["Fluent: Mozilla", await read("node_modules/typescript/LICENSE")],
    ["idb", await read("node_modules/idb/LICENSE")],
    ["Workbox", await read("node_modules/workbox-precaching/LICENSE")],
  ];
  return parts
    .map(([name, terms]) => `${name}\n${"=".repeat(name.length)}\n\n${terms}`)
    .join("\n\n");
}
