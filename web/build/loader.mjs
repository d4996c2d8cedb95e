// MicroPython's JavaScript loader is a debugging build. This takes out the parts that only slow it
// down or refuse a browser.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

// Each entry is a pattern in the loader's source, and the text to put in its place.
const CUTS = [
  // This assertion runs on every call that may raise, and takes a fifth of Python's time.
  [/assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),/, ""],
  // Hundreds of names that were left out of the build, each given a trap to say so.
  [/\[("\w+",){30,}"\w+"\]\.forEach/g, "[].forEach"],
  // Once `assert` has no declaration, esbuild can drop the calls to it.
  [/function assert\(/, "function unused("],
];

/** An esbuild plugin that trims the loader as it is bundled. */
export const trimLoader = {
  name: "trim-loader",
  /** Have esbuild load the trimmed source. The build fails if a pattern no longer matches. */
  setup(build) {
    build.onLoad({ filter: /@micropython.*\.m?js$/ }, async ({ path }) => {
      let source = await readFile(path, "utf8");
      for (const [part, rest] of CUTS) {
        if (!source.match(part)) throw new Error(`${path} no longer has ${part}`);
        source = source.replace(part, rest);
      }
      // The loader refuses browsers by name, and takes Android's web view for Safari 4, so
      // `navigator` is hidden from it. So is `process`, to remove its branch for Node: that awaits
      // at the top level, which only a module may.
      const define = { navigator: "undefined", process: "undefined" };
      const { code } = await transform(source, { define, pure: ["assert"], minifySyntax: true });
      if (/\bnavigator\b/.test(code)) throw new Error(`${path} can still read the browser's name`);
      return { contents: `const assert = () => {};${code}` };
    });
  },
};
