// A worker's way into Python, which has the rest of the package too.
import imageAddress from "made/workers.bin";
import { fetchBytes } from "./bytes";
import { restore } from "./image";
import type { Python } from "./python";

export async function startWorkersPython(
  module: string,
  imports: Record<string, object> = {},
): Promise<Python> {
  const [python, image] = await Promise.all([interpreter, fetchBytes(imageAddress)]);
  restore(python, image);
  for (const [name, members] of Object.entries(imports)) python.registerJsModule(name, members);
  return python.pyimport(module).send;
}
