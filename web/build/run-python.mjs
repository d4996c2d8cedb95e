// For tests: the browser's Python under Node. Reads {sources, kernel, door, texts}; prints answers.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { buildSync } from "esbuild";

const { sources, kernel, door, texts } = JSON.parse(readFileSync(0, "utf8"));
const bridge = buildSync({ entryPoints: ["src/advice/kernel.ts"], format: "esm", write: false });
const bridgeText = encodeURIComponent(bridge.outputFiles[0].text);
const { loadKernel } = await import(`data:text/javascript,${bridgeText}`);
const python = await loadMicroPython();
python.registerJsModule("wasm_kernel", { exchange: await loadKernel(readFileSync(kernel)) });
for (const [path, source] of Object.entries(sources)) {
  python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/lib/${path}`, source);
}
const { send } = python.pyimport(door);
console.log(JSON.stringify(texts.map((text) => JSON.parse(send(text)))));
