// Lets a script of the build import one of the page's own TypeScript files.
import { buildSync } from "esbuild";

/** Compile a TypeScript file and import it. It is not bundled, so it may import only types. */
export function importSource(path) {
  const { outputFiles } = buildSync({ entryPoints: [path], format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
