// Starts MicroPython, with the package's portable layers already imported.

import type * as runtime from "@micropython/micropython-webassembly-pyscript";
import runtimeAddress from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import imageAddress from "made/python.bin";
import { HEAP_BYTES, restore } from "./image";

// Set by runtime.ts.
declare const loadMicroPython: typeof runtime.loadMicroPython;

export type Python = (text: string) => string;

export async function startPython(
  module: string,
  imports: Record<string, object> = {},
): Promise<Python> {
  // Set by browser-check.ts. A game that only half works should not get at the saves.
  if (globalThis.document?.documentElement.hasAttribute("data-unsupported")) {
    throw new Error("this browser lacks a feature that the game needs");
  }
  const [python, image] = await Promise.all([
    loadMicroPython({ url: new URL(runtimeAddress, import.meta.url).href, heapsize: HEAP_BYTES }),
    fetchBytes(imageAddress),
  ]);
  restore(python, image);
  for (const [name, members] of Object.entries(imports)) python.registerJsModule(name, members);
  return python.pyimport(module).send;
}

export async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
