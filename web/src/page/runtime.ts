// Starts MicroPython. The page and the workers share this script, and run it first, so that
// the interpreter is compiled while the first table is drawn.
import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import runtimeAddress from "made/micropython.wasm";
import imageAddress from "made/python.bin";
import { fetchBytes } from "./bytes";
import { HEAP_BYTES, restore } from "./image";

/** Load MicroPython, and return it with the page's modules already in its memory. */
async function start(): Promise<MicroPython> {
  // Set by browser-check.ts. A game that only half works should not get at the saves.
  if (globalThis.document?.documentElement.hasAttribute("data-unsupported")) {
    throw new Error("this browser lacks a feature that the game needs");
  }
  const [python, image] = await Promise.all([
    loadMicroPython({ url: new URL(runtimeAddress, import.meta.url).href, heapsize: HEAP_BYTES }),
    fetchBytes(imageAddress),
  ]);
  restore(python, image);
  return python;
}

const interpreter = start();
// The code that awaits the interpreter reports a failure, so it need not be reported here.
interpreter.catch(() => {});
Object.assign(globalThis, { interpreter });
