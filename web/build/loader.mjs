// MicroPython's loader is a debugging build. This takes out what only slows it down or refuses a browser.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

const CUTS = [
  // It runs on every call that may raise, and takes a fifth of Python's time.
  [/assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),/, ""],
  // Hundreds of names that were left out of the build, each given a trap to say so.
  [/\[("\w+",){30,}"\w+"\]\.forEach/g, "[].forEach"],
  // With no declaration, its calls can be dropped.
  [/function assert\(/, "function unused("],
];

export const trimLoader = {
  name: "trim-loader",
  setup(build) {
    build.onLoad({ filter: /@micropython.*\.m?js$/ }, async ({ path }) => {
      let source = await readFile(path, "utf8");
      for (const [part, rest] of CUTS) {
        if (!source.match(part)) throw new Error(`${path} no longer has ${part}`);
        source = source.replace(part, rest);
      }
      // It refuses browsers by name, and takes Android's web view for Safari 4. Its branch for Node
      // goes too: that awaits at the top level, which only a module may.
      const define = { navigator: "undefined", process: "undefined" };
      const { code } = await transform(source, { define, pure: ["assert"], minifySyntax: true });
      if (/\bnavigator\b/.test(code)) throw new Error(`${path} can still read the browser's name`);
      return { contents: `const assert = () => {};${code}` };
    });
  },
};
