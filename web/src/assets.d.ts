// Types for imports that are not TypeScript. The bundler turns such a file into text, or into an
// address relative to the script that imports it. Those under made/ are written by the build.
declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.ftl" {
  const source: string;
  export default source;
}

declare module "*.txt" {
  const address: string;
  export default address;
}

declare module "*.bin" {
  const address: string;
  export default address;
}

/** Reads a file synchronously. Only workers have this class, so the page's types lack it. */
declare class FileReaderSync {
  readAsText(file: Blob): string;
}

declare module "made/courts.js" {
  const addresses: Record<string, string>;
  export default addresses;
}

declare module "made/languages.js" {
  const languages: Record<string, { name: string; main: string; later: string }>;
  export default languages;
}

declare module "made/ranks.js" {
  const outlines: Record<string, { d: string; width: number }>;
  export default outlines;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    _module: { setValue(address: number, value: number, type: "i32"): void };
    registerJsModule(name: string, module: object): void;
    pyimport(name: string): { send(text: string): string };
  }
  export function loadMicroPython(options: { url: string; heapsize: number }): Promise<MicroPython>;
}
