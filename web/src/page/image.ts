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
      memory.setValue(address, words[at++] as number, "i32");
    }
  }
}

/** The size of Python's heap. An image only fits the size of heap that it was made with. */
export const HEAP_BYTES = 2 << 20;
