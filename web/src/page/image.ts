// Importing the package takes longer than all the rest of Python's start. So the build imports it
// once (build/image.mjs), and each start only copies in what that did to the interpreter's memory.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

/** An image is runs of 32-bit words, each after its address and its length. Python must be unused. */
export function restore({ _module: memory }: MicroPython, image: Uint8Array<ArrayBuffer>): void {
  const words = new Int32Array(image.buffer);
  for (let at = 0; at < words.length; ) {
    let address = words[at++] as number;
    for (let left = words[at++] as number; left; left--, address += 4) {
      memory.setValue(address, words[at++] as number, "i32");
    }
  }
}

export const HEAP_BYTES = 2 << 20;
