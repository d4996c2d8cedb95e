// Writes the static site: `node build/site.mjs MADE SITE`. MADE holds what Python built first.
import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { browserCheck, hideBrowserName, oldest, target } from "./browsers.mjs";
import { courtFigures } from "./courts.mjs";
import { page } from "./html.mjs";
import { licences } from "./licences.mjs";
import { grain, icons } from "./pictures.mjs";

const WORKERS = ["src/advice/worker.ts", "src/store/log-worker.ts"];

const [made, site] = process.argv.slice(2);
const common = { bundle: true, minify: true, target, logLevel: "warning" };

async function makeArt() {
  const courts = await courtFigures(made);
  for (const [card, svg] of courts) await writeFile(join(made, `${card}.svg`), svg);
  const imports = courts.map(([card]) => `import ${card} from "./${card}.svg";`).join("");
  const cards = courts.map(([card]) => card).join(",");
  await writeFile(join(made, "courts.js"), `${imports} export default {${cards}};`);
  await writeFile(join(made, "grain.png"), await grain());
}

/** Every name carries a hash of its content, so that two releases can never be mixed. */
async function bundle(entryPoints) {
  const { metafile } = await build({
    ...common,
    entryPoints,
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    metafile: true,
    alias: { made },
    plugins: [hideBrowserName],
    external: ["module", "fs", "path", "url", "crypto"],
    loader: { ".wasm": "file", ".bin": "file", ".svg": "file", ".png": "file", ".woff2": "file" },
  });
  return Object.keys(metafile.outputs).map((path) => `assets/${basename(path)}`);
}

async function writeServiceWorker() {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((e) => join(e.parentPath, e.name));
  const files = [];
  for (const path of paths.sort()) {
    const hash = createHash("sha256")
      .update(await readFile(path))
      .digest("base64");
    const url = relative(site, path).replaceAll(sep, "/");
    // With `integrity`, a half-uploaded release fails to install and the old one carries on.
    files.push({
      url,
      revision: url.startsWith("assets/") ? null : hash,
      integrity: `sha256-${hash}`,
    });
  }
  await build({
    ...common,
    entryPoints: ["src/service-worker.ts"],
    outfile: join(site, "service-worker.js"),
    define: { PRECACHE: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
}

await makeArt();
// The page and the workers share the Python runtime, so they are bundled together. The workers'
// names are known only afterwards, so the page reads them from its own markup.
const assets = await bundle(["src/main.ts", ...WORKERS, "styles/main.css"]);
const asset = (pattern) => assets.find((name) => pattern.test(name));
const check = await browserCheck();
const html = page({
  check: check.script,
  "check-hash": check.hash,
  oldest,
  script: asset(/\/main-.*\.js$/),
  style: asset(/\/main-.*\.css$/),
  worker: asset(/\/worker-.*\.js$/),
  "log-worker": asset(/\/log-worker-.*\.js$/),
  font: asset(/\.woff2$/),
  shared: assets
    .filter((name) => /\/chunk-.*\.js$/.test(name))
    .map((name) => `<link rel="modulepreload" href="${name}">`)
    .join(""),
  runtime: asset(/\/micropython-.*\.wasm$/),
  bytecode: asset(/\.bin$/),
});
const files = { "index.html": html, "licences.txt": await licences(), ...(await icons()) };
for (const [name, content] of Object.entries(files)) await writeFile(join(site, name), content);
await copyFile("html/manifest.webmanifest", join(site, "manifest.webmanifest"));
await writeServiceWorker();
