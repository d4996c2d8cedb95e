// Lets a script of the build import one of the page's own TypeScript files.
import { buildSync } from "esbuild";

export function importSource(path) {
  const { outputFiles } = buildSync({ entryPoints: [path], format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
