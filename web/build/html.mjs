// Fills in a file of html/. `{{name.html}}` includes another, `{{icon:name}}` an icon, and
// `{{text:name}}` a message in English, for what must be there before any script has run.
// `{{prose:name value=1}}` is the same for a paragraph of Help, with its values and its bold.
// `{{translations:name}}` gives a message in each other language, as attributes.
import { readFileSync } from "node:fs";

/**
 * Return the file `name` of html/ with its placeholders filled in and its indentation removed. Any
 * other `{{key}}` is looked up in `values`. `languages` is what `makeLanguages` returns.
 */
export function filled(name, values, languages) {
  const fill = (file) =>
    readFileSync(`html/${file}`, "utf8").replace(/\{\{(.+?)\}\}/g, (_, key) => {
      const [kind, id] = key.split(":");
      if (kind === "icon") return icon(id);
      if (kind === "text") return languages.get("en")(id);
      if (kind === "prose") return prose(id, languages.get("en"));
      if (kind === "translations") return translations(id, languages);
      if (key.endsWith(".html")) return fill(key);
      if (!(key in values)) throw new Error(`${file} asks for {{${key}}}, which is not known`);
      return values[key];
    });
  return fill(name).replace(/^\s+/gm, "");
}

/** Return a message as HTML, given its id and then its values, as in "help-stock draw=3". */
function prose(named, words) {
  const [id, ...given] = named.split(" ");
  const pairs = given.map((pair) => pair.split("="));
  const values = pairs.map(([name, value]) => [name, /^\d+$/.test(value) ? Number(value) : value]);
  return words(id, Object.fromEntries(values)).replace(/\*(.+?)\*/g, "<b>$1</b>");
}

/** Return a message in each language but English, as attributes: `data-de="…" data-fr="…"`. */
function translations(id, languages) {
  return [...languages]
    .filter(([tag, words]) => tag !== "en" && words(id))
    .map(([tag, words]) => `data-${tag}="${words(id).replaceAll('"', "&quot;")}"`)
    .join(" ");
}

/** Return the Lucide icon with this name, as inline SVG. */
function icon(name) {
  const svg = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const shapes = svg.match(/<svg[^>]*>(.*)<\/svg>/s)[1].replace(/\s*\n\s*/g, "");
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}
