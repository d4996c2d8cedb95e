// Starts Python in a worker, which gets the modules that the page itself does not need.
import imageAddress from "made/workers.bin";
import { fetchBytes } from "./bytes";
import { restore } from "./image";
import type { Python } from "./python";

/**
 * Add the workers' modules to the interpreter, and return the `send` function of `module`. Each
 * entry of `imports` becomes a module that Python can import.
 */
export async function startWorkersPython(
  module: string,
  imports: Record<string, object> = {},
): Promise<Python> {
  const [python, image] = await Promise.all([interpreter, fetchBytes(imageAddress)]);
  restore(python, image);
  for (const [name, members] of Object.entries(imports)) python.registerJsModule(name, members);
  return python.pyimport(module).send;
}
