// Joins html/ into one page. `{{name.html}}` includes a file, `{{icon:name}}` an icon.
import { readFileSync } from "node:fs";

export function page(values, name = "index.html") {
  return readFileSync(`html/${name}`, "utf8")
    .replace(/\{\{(.+?)\}\}/g, (_, key) => {
      if (key.endsWith(".html")) return page(values, key);
      if (key.startsWith("icon:")) return icon(key.slice("icon:".length));
      if (!(key in values)) throw new Error(`${name} asks for {{${key}}}, which is not known`);
      return values[key];
    })
    .replace(/^\s+/gm, "");
}

function icon(name) {
  const svg = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const shapes = svg.match(/<svg[^>]*>(.*)<\/svg>/s)[1].replace(/\s*\n\s*/g, "");
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}
