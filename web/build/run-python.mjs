// For tests: the browser's Python under Node. Reads {pack, kernel, module, texts}; prints the answers.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { buildSync } from "esbuild";

function importSource(path) {
  const { outputFiles } = buildSync({ entryPoints: [path], format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { pack, kernel, module, texts } = JSON.parse(readFileSync(0, "utf8"));
const { unpack } = await importSource("src/bridge/unpack.ts");
const { loadKernel } = await importSource("src/advice/kernel.ts");
const python = await loadMicroPython();
unpack(python, readFileSync(pack));
python.registerJsModule("wasm_kernel", { exchange: await loadKernel(readFileSync(kernel)) });
const { send } = python.pyimport(module);
console.log(JSON.stringify(texts.map((text) => JSON.parse(send(text)))));
