// For tests: the browser's Python under Node. Reads {sources, door, texts}; prints the answers.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const { sources, door, texts } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(sources)) {
  python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/lib/${path}`, source);
}
const { send } = python.pyimport(door);
console.log(JSON.stringify(texts.map((text) => JSON.parse(send(text)))));
