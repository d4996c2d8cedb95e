// The oldest browsers that the page runs in, and the test for their features.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

// docs/hosting.md names the feature that sets each version. src/shell/browser-check.ts tests for
// it.
export const OLDEST = { Chrome: 105, Firefox: 121, Safari: 16 };

const names = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);
/** Return the oldest browsers as a list in the language `tag`: "Chrome 105, Firefox 121 or …". */
export const oldest = (tag) =>
  new Intl.ListFormat(tag === "en" ? "en-GB" : tag, { type: "disjunction" }).format(names);
/** The oldest browsers as esbuild names them, such as "chrome105". */
export const target = names.map((name) => name.replace(" ", "").toLowerCase());

/**
 * Return src/shell/browser-check.ts as an inline script that any browser can parse, with the hash
 * that lets it run under the page's content security policy.
 */
export async function browserCheck() {
  const source = await readFile("src/shell/browser-check.ts", "utf8");
  const options = { loader: "ts", target: "es5", format: "iife", minify: true };
  const script = (await transform(source, options)).code.trim();
  return { script, hash: `sha256-${createHash("sha256").update(script).digest("base64")}` };
}
