// Checks built styles and scripts against the oldest browsers, by MDN's compatibility data:
// `node build/compatibility.mjs FILE…`. It prints each feature that one of them lacks.
// esbuild already rewrites newer syntax, so this looks at what it cannot: CSS features, and the
// functions and classes that scripts call.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { OLDEST } from "./browsers.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = { ...OLDEST, Safari_iOS: OLDEST.Safari };

// Features that the page does without where they are missing.
const OPTIONAL = new Set([
  // These are tested for before they are called.
  ...["share()", "requestFullscreen()", "exitFullscreen()", "toZonedDateTime()"],
  // These are methods of our own or of a library, which only share a name with a browser's.
  ...["turn()", "take()", "handle()", "grow()", "setStatus()"],
  // A phone has no cursor and no resizing handle, and Safari has no forced colours.
  ...["cursor", "resize", "forced-color-adjust"],
  // Each of these comes in the form that the browser knows, if it needs it at all.
  ...["user-select", "-webkit-tap-highlight-color", "-webkit-touch-callout"],
  // Without this, lines only break less evenly.
  "text-wrap",
]);

/** Return the names of the browsers that lack a feature, or none if MDN does not list it. */
function lacking(feature) {
  const reached = (release, version) => Number.parseFloat(`${release}`.replace("≤", "")) <= version;
  const has = ({ version_added: added, version_removed: removed, prefix, flags }, version) =>
    reached(added, version) && !reached(removed, version) && !prefix && !flags;
  return Object.keys(BROWSERS).filter((name) => {
    const support = feature?.__compat?.support[name.toLowerCase()];
    return support && ![support].flat().some((each) => has(each, BROWSERS[name]));
  });
}

/**
 * Return every feature under a part of MDN's data, keyed by the last name in its path. Each value
 * is a list, since several features can share a name.
 */
function byName(part, found = new Map()) {
  for (const [key, feature] of Object.entries(part)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const CSS_FUNCTIONS = byName(css.types);
const CALLABLE = byName(javascript.builtins, byName(api));

/**
 * Return each CSS name that a stylesheet uses, with the MDN features that it may stand for.
 * Whatever is inside `@supports` is left out.
 */
function featuresOfStyles(source) {
  const used = new Map();
  const note = (name, ...features) => used.set(name, features);
  walk(parse(source, { parseCustomProperty: true }), function visit(node) {
    const { type, name } = node;
    const property = this.declaration?.property;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") note(`@${name}`, css["at-rules"][name]);
    if (type === "Declaration") note(node.property, css.properties[node.property]);
    if (type === "Identifier") note(`${property}: ${name}`, css.properties[property]?.[name]);
    if (type === "Function") note(`${name}()`, ...(CSS_FUNCTIONS.get(name) ?? []));
    if (type === "Dimension") note(node.unit, css.types.length[node.unit]);
    if (type.startsWith("Pseudo")) note(`:${name}`, css.selectors[name]);
    if (type === "Operator" && node.value === "/" && property === "content") {
      note("content: … / …", css.properties.content.alt_text);
    }
  });
  return used;
}

/**
 * Return each function that a script calls, with the MDN features that it may stand for.
 *
 * Built scripts have no types, so a call is taken to be of any feature that has its name, unless
 * the script has a method of that name itself.
 */
function featuresOfScript(source) {
  const own = new Set([...source.matchAll(/(\w+)\([^()]*\)\{/g)].map(([, name]) => name));
  const used = new Map();
  for (const [, owner, name] of source.matchAll(/(?:\b([A-Z]\w+)\.)?\b(\w{2,})\(/g)) {
    const known = javascript.builtins[owner]?.[name] ?? api[owner]?.[`${name}_static`];
    if (known) used.set(`${owner}.${name}()`, [known]);
    else if (name.length > 2 && !own.has(name)) used.set(`${name}()`, CALLABLE.get(name) ?? []);
  }
  return used;
}

for (const file of process.argv.slice(2)) {
  const source = readFileSync(file, "utf8");
  const used = file.endsWith(".css") ? featuresOfStyles(source) : featuresOfScript(source);
  for (const [name, features] of used) {
    const [first = [], ...others] = features.map(lacking);
    const browsers = first.filter((browser) => others.every((each) => each.includes(browser)));
    if (!browsers.length || OPTIONAL.has(name.split(": ")[0])) continue;
    console.log(`${name} is missing from ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
