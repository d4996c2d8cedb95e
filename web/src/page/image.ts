// Importing the package takes longer than all the rest of Python's start. So the build imports it
// once (build/image.mjs), and each start only copies in what that did to the interpreter's memory.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

/**
 * Copy a memory image into an interpreter, which must not have run any Python yet. An image is a
 * series of runs, each made of an address, a length, and that many 32-bit words.
 */
export function restore({ _module: memory }: MicroPython, image: Uint8Array<ArrayBuffer>): void {
  const words = new Int32Array(image.buffer);
  for (let at = 0; at < words.length; ) {
    let address = words[at++] as number;
    for (let left = words[at++] as number; left; left--, address += 4) {
      memory.setValue(address, swapNearby(words[at++] as number, address), "i32");
    }
  }
}

// A span of values that hardly any word has, and how long it is.
const SPARE = 0x7f000000;
const NEARBY = 1024;

/**
 * Return a word as an image has it or, given that, as memory has it. Many words point to the next
 * few objects. Written as distances they repeat, and the image compresses by 2% more.
 */
export function swapNearby(word: number, address: number): number {
  const near = (address & ~15) - NEARBY / 2;
  if (word >= near && word < near + NEARBY) return word - near + SPARE;
  return word >= SPARE && word < SPARE + NEARBY ? word - SPARE + near : word;
}

/** The size of Python's heap. An image only fits the size of heap that it was made with. */
export const HEAP_BYTES = 2 << 20;
