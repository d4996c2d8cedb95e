// The oldest browsers that the page runs in, and the test for their features.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

// docs/hosting.md gives the feature that sets each, and src/shell/browser-check.ts looks for it.
export const OLDEST = { Chrome: 105, Firefox: 121, Safari: 16 };

const names = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);
export const oldest = (tag) =>
  new Intl.ListFormat(tag === "en" ? "en-GB" : tag, { type: "disjunction" }).format(names);
export const target = names.map((name) => name.replace(" ", "").toLowerCase());

/** The check as an inline script that any browser can parse, and its hash for the policy. */
export async function browserCheck() {
  const source = await readFile("src/shell/browser-check.ts", "utf8");
  const options = { loader: "ts", target: "es5", format: "iife", minify: true };
  const script = (await transform(source, options)).code.trim();
  return { script, hash: `sha256-${createHash("sha256").update(script).digest("base64")}` };
}
