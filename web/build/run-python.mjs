// Runs the browser's Python under Node, for tests. It reads {runtime, images, kernel, module,
// texts} as JSON from standard input, passes each text to the module's `send`, and prints the
// answers.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { importSource } from "./source.mjs";

const { runtime, images, kernel, module, texts } = JSON.parse(readFileSync(0, "utf8"));
const { HEAP_BYTES, restore } = await importSource("src/page/image.ts");
const { loadKernel } = await importSource("src/page/kernel.ts");
const python = await loadMicroPython({ url: runtime, heapsize: HEAP_BYTES });
for (const image of images) restore(python, new Uint8Array(readFileSync(image)));
python.registerJsModule("wasm_kernel", { exchange: await loadKernel(readFileSync(kernel)) });
const { send } = python.pyimport(module);
console.log(JSON.stringify(texts.map((text) => JSON.parse(send(text)))));
