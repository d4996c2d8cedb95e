// Fills in a file of html/. `{{name.html}}` includes another, `{{icon:name}}` an icon, and
// `{{text:name}}` a message in English, for what must be there before any script has run.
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
      if (kind === "translations") return translations(id, languages);
      if (key.endsWith(".html")) return fill(key);
      if (!(key in values)) throw new Error(`${file} asks for {{${key}}}, which is not known`);
      return values[key];
    });
  return fill(name).replace(/^\s+/gm, "");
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
