// Writes the static site: `node build/site.mjs MADE SITE`. MADE holds what Python built first.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { getManifest } from "workbox-build";
import { browserCheck, target } from "./browsers.mjs";
import { courtFigures } from "./courts.mjs";
import { headingFont } from "./font.mjs";
import { filled } from "./html.mjs";
import { memoryImages } from "./image.mjs";
import { makeLanguages } from "./languages.mjs";
import { licences } from "./licences.mjs";
import { trimLoader } from "./loader.mjs";
import { grain, icons, preview } from "./pictures.mjs";
import { rankOutlines } from "./ranks.mjs";

const WORKERS = ["src/page/worker.ts", "src/saves/log-worker.ts"];
// Lets a classic (non-module) script know its own address, in place of `import.meta.url`.
const OWN_ADDRESS = "const scriptAddress=self.document?.currentScript.src??location.href;";
/**
 * Return esbuild's options for a classic script that begins with the code `start`. Chromium
 * compiles a classic script once, as the service worker stores it, but a module on each visit.
 */
const classic = (start = "") => ({
  format: "iife",
  banner: { js: `"use strict";{${OWN_ADDRESS}${start}` },
  footer: { js: "}" },
  define: { "import.meta.url": "scriptAddress" },
});

const [made, site] = process.argv.slice(2);
const common = { bundle: true, minify: true, target, logLevel: "warning" };

/** Write the court figures, rank outlines, felt texture and heading font into MADE. */
async function makeArt() {
  const courts = await courtFigures(made);
  for (const [card, svg] of courts) await writeFile(join(made, `${card}.svg`), svg);
  const imports = courts.map(([card]) => `import ${card} from "./${card}.svg";`).join("");
  const cards = courts.map(([card]) => card).join(",");
  await writeFile(join(made, "courts.js"), `${imports} export default {${cards}};`);
  await writeFile(join(made, "ranks.js"), `export default ${JSON.stringify(rankOutlines())};`);
  await writeFile(join(made, "grain.png"), await grain());
  await writeFile(join(made, "slab.woff2"), await headingFont());
}

/**
 * Bundle these entry points into assets/, and return the paths of the files written. Every name
 * carries a hash of its content, so that two releases can never be mixed.
 */
async function bundle(entryPoints, options) {
  const { metafile } = await build({
    ...common,
    entryPoints,
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    metafile: true,
    alias: { made },
    plugins: [trimLoader],
    external: ["module", "fs", "path", "url", "crypto"],
    loader: {
      ".ftl": "text",
      ".txt": "file",
      ".wasm": "file",
      ".bin": "file",
      ".svg": "file",
      ".png": "file",
      ".woff2": "file",
    },
    ...options,
  });
  return Object.keys(metafile.outputs).map((path) => `assets/${basename(path)}`);
}

/**
 * Return an entry of the service worker's file list, with the file's hash added as `integrity`. A
 * half-uploaded release then fails to install, and the old release carries on.
 */
async function withIntegrity(entry) {
  const hash = createHash("sha256").update(await readFile(join(site, entry.url)));
  return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
}

/** Write the service worker, with a list of all the site's files for it to cache. */
async function writeServiceWorker() {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**"],
    // Only other sites ask for this picture.
    globIgnores: ["preview.png"],
    dontCacheBustURLsMatching: /^assets\//,
  });
  if (warnings.length) throw new Error(warnings.join("\n"));
  const files = await Promise.all(manifestEntries.map(withIntegrity));
  await build({
    ...common,
    entryPoints: ["src/service-worker.ts"],
    outfile: join(site, "service-worker.js"),
    define: { PRECACHE: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
}

await makeArt();
const languages = await makeLanguages(made);
for (const [name, bytes] of Object.entries(await memoryImages(join(made, "bytecode")))) {
  await writeFile(join(made, name), bytes);
}
const started = await bundle(["src/page/runtime.ts"], classic());
const loader = started.find((name) => name.endsWith(".js"));
const assets = [
  ...started,
  ...(await bundle(["src/main.ts", "styles/main.css"], classic())),
  ...(await bundle(WORKERS, classic(`importScripts("${basename(loader)}");`))),
];
/** Return the path of the first built file that matches a pattern. */
const asset = (pattern) => assets.find((name) => pattern.test(name));
const check = await browserCheck();
const values = {
  check: check.script,
  "check-hash": check.hash,
  loader,
  script: asset(/\/main-.*\.js$/),
  style: asset(/\/main-.*\.css$/),
  worker: asset(/\/worker-.*\.js$/),
  "log-worker": asset(/\/log-worker-.*\.js$/),
  runtime: asset(/\/micropython-.*\.wasm$/),
  image: asset(/\/python-.*\.bin$/),
};
const files = {
  "index.html": filled("index.html", values, languages),
  "manifest.webmanifest": filled("manifest.webmanifest", values, languages),
  "rules.html": filled("rules.html", values, languages),
  "preview.png": await preview(),
  "licences.txt": await licences(),
  ...(await icons()),
};
for (const [name, content] of Object.entries(files)) await writeFile(join(site, name), content);
await writeServiceWorker();
