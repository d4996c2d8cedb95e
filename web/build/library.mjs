// MicroPython comes with a library of bytecode, from asyncio to zlib, which is a seventh of its
// download. This blanks the modules that the package does not import.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const RUNTIME = "@micropython/micropython-webassembly-pyscript/micropython.wasm";
const FIRST_NAMES = "asyncio/event.py\0asyncio/funcs.py\0";

/**
 * Return MicroPython's WebAssembly file with its unused library modules overwritten by zeros.
 * `memory` is the memory of a running interpreter, and `used` names the modules to keep.
 */
export async function trimmedRuntime(memory, used) {
  const wasm = await readFile(createRequire(import.meta.url).resolve(RUNTIME));
  const [start, inFile] = [memory, wasm].map((bytes) => bytes.indexOf(FIRST_NAMES));
  if (start < 0 || inFile < 0) throw new Error(`${RUNTIME} no longer lists its library`);
  const end = memory.indexOf("\0\0", start);
  const files = memory.toString("latin1", start, end).split("\0");
  // Three pointers for each module follow the names. The first is to where its data begins.
  const begins = (at) => memory.readUInt32LE(4 * Math.ceil((end + 2) / 4) + 12 * at);
  for (const [at, file] of files.slice(0, -1).entries()) {
    if (begins(at) <= end || begins(at + 1) <= begins(at)) throw new Error(`${file} has moved`);
    if (used.includes(file.replace(/(\/__init__)?\.py$/, "").replace("/", "."))) continue;
    wasm.fill(0, begins(at) + inFile - start, begins(at + 1) + inFile - start);
  }
  return wasm;
}
