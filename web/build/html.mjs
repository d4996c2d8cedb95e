// Fills in a file of html/. `{{name.html}}` includes another, `{{icon:name}}` an icon, and
// `{{text:name}}` a message, for what must be there before any script has run.
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export function filled(name, values, catalogue) {
  const bundle = new FluentBundle("en", { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  const fill = (file) =>
    readFileSync(`html/${file}`, "utf8").replace(/\{\{(.+?)\}\}/g, (_, key) => {
      const [kind, id] = key.split(":");
      if (kind === "icon") return icon(id);
      if (kind === "text") return bundle.formatPattern(bundle.getMessage(id).value, values);
      if (key.endsWith(".html")) return fill(key);
      if (!(key in values)) throw new Error(`${file} asks for {{${key}}}, which is not known`);
      return values[key];
    });
  return fill(name).replace(/^\s+/gm, "");
}

function icon(name) {
  const svg = readFileSync(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
  const shapes = svg.match(/<svg[^>]*>(.*)<\/svg>/s)[1].replace(/\s*\n\s*/g, "");
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}
