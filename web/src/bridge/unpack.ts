// Lays the files that tools/portable.py packed where MicroPython will import them from.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

export function unpack({ FS }: MicroPython, pack: Uint8Array): void {
  let at = pack.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(`/lib/${folder}`);
  for (const [path, length] of index) {
    FS.writeFile(`/lib/${path}`, pack.subarray(at, at + length));
    at += length;
  }
}
