// Imports the package's bytecode, and records what that changes in MicroPython's memory.
// src/bridge/image.ts puts the same changes into a fresh interpreter.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { importSource } from "./source.mjs";

const { HEAP_BYTES } = await importSource("src/bridge/image.ts");
// A gap of fewer words than this is cheaper to copy than to start a new run after.
const GAP = 8;

export async function memoryImage(bytecode) {
  const python = await loadMicroPython({ heapsize: HEAP_BYTES });
  const files = (await readdir(bytecode, { recursive: true })).map((file) => file.split(/[\\/]/));
  const modules = [];
  for (const parts of files.filter((each) => /\.(mpy|txt)$/.test(each.at(-1))).sort()) {
    const path = `/lib/${parts.join("/")}`;
    python.FS.mkdirTree(dirname(path));
    python.FS.writeFile(path, await readFile(join(bytecode, ...parts)));
    if (path.endsWith(".mpy")) modules.push(parts.join(".").replace(/(\.__init__)?\.mpy$/, ""));
  }
  const before = wordsOf(python);
  // One at a time, so that each reuses the last one's garbage, which would be part of the image.
  for (const name of modules) {
    python.runPython(`import ${name}, gc; gc.collect()`);
    python.runPython("pass");
  }
  // By default each 16 KB of garbage costs a collection, which would be one for every move.
  python.runPython(`import gc; gc.threshold(${HEAP_BYTES / 2}); gc.collect()`);
  // A collection waits for the next call from JavaScript.
  python.runPython("pass");
  const after = wordsOf(python);
  if (after.length > before.length) throw new Error("the imports made the memory grow");
  return new Uint8Array(Int32Array.from(changes(before, after)).buffer);
}

function wordsOf({ _module: memory }) {
  const words = [];
  // Past the end of the memory there is nothing to read.
  for (let word = 0; word !== undefined; word = memory.getValue(4 * words.length, "i32")) {
    words.push(word);
  }
  return words;
}

function* changes(before, after) {
  for (let start = 0; start < after.length; start++) {
    if (before[start] === after[start]) continue;
    let end = start + 1;
    for (let at = end; at < end + GAP; at++) if (before[at] !== after[at]) end = at + 1;
    yield* [4 * start, end - start, ...after.slice(start, end)];
    start = end;
  }
}
