// Imports the package's bytecode, and records what that changes in MicroPython's memory. The record
// is called an image. src/page/image.ts puts the same changes into a fresh interpreter, which is
// much faster than importing.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { trimmedRuntime } from "./library.mjs";
import { importSource } from "./source.mjs";

const { HEAP_BYTES, swapNearby } = await importSource("src/page/image.ts");
// A gap of fewer words than this is cheaper to copy than to start a new run after.
const GAP = 8;
const BLOCK_BYTES = 16;
// What the interpreters have printed.
const printed = [];

/**
 * Return three files by name: the MicroPython runtime, the image of the modules that the page
 * imports, and an image of the other modules, which a worker applies on top of the page's.
 * `bytecode` is the folder of the compiled package.
 */
export async function memoryImages(bytecode) {
  const files = (await readdir(bytecode, { recursive: true }))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.(mpy|txt)$/.test(file))
    .sort();
  const modules = files
    .filter((file) => file.endsWith(".mpy"))
    .map((file) => file.replaceAll("/", ".").replace(/(\.__init__)?\.mpy$/, ""));
  const trial = await pythonWith(bytecode, files);
  trial.runPython(`import sys, canfield.app.page.router; used = " ".join(sys.modules)`);
  const used = trial.globals.get("used").split(" ");
  // Only one interpreter works at a time.
  const python = await pythonWith(bytecode, files);
  const [page, workers] = [true, false].map((isUsed) =>
    imported(
      python,
      modules.filter((name) => used.includes(name) === isUsed),
    ),
  );
  python.runPython(`import sys; used = " ".join(sys.modules)`);
  const memory = Buffer.from(Int32Array.from(wordsOf(python)).buffer);
  const runtime = await trimmedRuntime(memory, python.globals.get("used").split(" "));
  return { "micropython.wasm": runtime, "python.bin": page, "workers.bin": workers };
}

/** Start an interpreter, and return it with these files of `folder` copied into its /lib. */
async function pythonWith(folder, files) {
  const python = await loadMicroPython({
    heapsize: HEAP_BYTES,
    stdout: (line) => printed.push(line),
  });
  for (const file of files) {
    python.FS.mkdirTree(dirname(`/lib/${file}`));
    python.FS.writeFile(`/lib/${file}`, await readFile(join(folder, file)));
  }
  return python;
}

/** Import these modules, and return an image of what that changed in the interpreter's memory. */
function imported(python, names) {
  const before = wordsOf(python);
  // Import one at a time, so that each reuses the memory of the last one's garbage. Otherwise that
  // garbage would be part of the image.
  for (const name of names) {
    python.runPython(`import ${name}, gc; gc.collect()`);
    python.runPython("pass");
  }
  // By default each 16 KB of garbage costs a collection, which would be one for every move.
  python.runPython(`import gc; gc.threshold(${HEAP_BYTES / 2}); gc.collect()`);
  // A collection waits for the next call from JavaScript.
  python.runPython("pass");
  wipeGarbage(python);
  const after = wordsOf(python);
  if (after.length > before.length) throw new Error("the imports made the memory grow");
  return new Uint8Array(Int32Array.from(changes(before, after)).buffer);
}

/** Zero the heap's free blocks, or what they last held would be part of the download. */
function wipeGarbage(python) {
  printed.length = 0;
  python.runPython("import micropython; micropython.mem_info(1)");
  // It prints a map of the heap, with a character for each block. A dot is a free one.
  const map = printed.join("\n");
  const start = Number.parseInt(map.match(/layout; from (\w+):/)[1], 16);
  let blocks = "";
  for (const [, offset, line] of map.matchAll(/^(\w{8}): (.*)$/gm)) {
    blocks = blocks.padEnd(Number.parseInt(offset, 16) / BLOCK_BYTES, ".") + line;
  }
  for (let at = 0; at < blocks.length * BLOCK_BYTES; at += 4) {
    if (blocks[Math.floor(at / BLOCK_BYTES)] === ".") python._module.setValue(start + at, 0, "i32");
  }
}

/** Return a copy of an interpreter's whole memory, as 32-bit words. */
function wordsOf({ _module: memory }) {
  const words = [];
  // Past the end of the memory there is nothing to read.
  for (let word = 0; word !== undefined; word = memory.getValue(4 * words.length, "i32")) {
    words.push(word);
  }
  return words;
}

/** Yield each run of words that differs: its address in bytes, its length, and its new words. */
function* changes(before, after) {
  for (let start = 0; start < after.length; start++) {
    if (before[start] === after[start]) continue;
    let end = start + 1;
    for (let at = end; at < end + GAP; at++) if (before[at] !== after[at]) end = at + 1;
    const words = after.slice(start, end).map((word, at) => swapNearby(word, 4 * (start + at)));
    yield* [4 * start, end - start, ...words];
    start = end;
  }
}
