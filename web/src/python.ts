// Starts MicroPython with the package's portable source.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import runtimeAddress from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import sourcesAddress from "made/python.json";

export type Door = (text: string) => string;

export async function openDoor(
  module: string,
  imports: Record<string, object> = {},
): Promise<Door> {
  const [python, sources] = await Promise.all([
    loadMicroPython({ url: new URL(runtimeAddress, import.meta.url).href, heapsize: 2 << 20 }),
    fetchSources(),
  ]);
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, source);
  }
  for (const [name, members] of Object.entries(imports)) python.registerJsModule(name, members);
  return python.pyimport(module).send;
}

async function fetchSources(): Promise<Record<string, string>> {
  const response = await fetch(new URL(sourcesAddress, import.meta.url));
  if (!response.ok) throw new Error(`the rules could not be fetched (${response.status})`);
  return response.json();
}
