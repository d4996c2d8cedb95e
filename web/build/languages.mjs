// Prepares the message catalogues for the site. Each language becomes two files: what play needs,
// and what can come later, such as hints, Statistics and Help. The first few groups of English
// are bundled into the script instead, so that the first table and any failure can be worded.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { GroupComment, parse, Resource, serialize } from "@fluent/syntax";
import { oldest } from "./browsers.mjs";

const FOLDER = "../src/canfield/text";

/**
 * Write the catalogues, and languages.js which lists them, into the folder `made`. Return a map
 * from each language's tag to a function that formats a message, given its id and any values.
 */
export async function makeLanguages(made) {
  const languages = new Map();
  let [imports, entries] = ["", ""];
  for (const file of (await readdir(FOLDER)).filter((name) => name.endsWith(".ftl")).sort()) {
    const tag = basename(file, ".ftl");
    const whole = await readFile(join(FOLDER, file), "utf8");
    const [main, later] = cutAt(whole, "Hints");
    const [bundled, rest] = tag === "en" ? cutAt(main, "Moves") : ["", main];
    if (bundled) await writeFile(join(made, file), stripped(bundled));
    const words = wording(tag, whole);
    entries += `"${tag}": { name: ${JSON.stringify(words("language-name") ?? tag)},`;
    for (const [part, source] of Object.entries({ main: rest, later })) {
      // As .txt, since hosts compress only the kinds of file that they know.
      const name = part === "main" ? `${tag}.txt` : `later-${tag}.txt`;
      await writeFile(join(made, name), stripped(source));
      imports += `import ${part}${languages.size} from "./${name}";`;
      entries += `${part}: ${part}${languages.size},`;
    }
    entries += "},";
    languages.set(tag, words);
  }
  await writeFile(join(made, "languages.js"), `${imports} export default {${entries}};`);
  return languages;
}

/** Return a catalogue up to the group with this heading, and from there on. */
function cutAt(source, heading) {
  const at = source.indexOf(`\n## ${heading}`);
  return at < 0 ? [source, ""] : [source.slice(0, at + 1), source.slice(at + 1)];
}

/**
 * Return a catalogue without its comments or needless spaces. A bare `##` is kept at the start of each group, since
 * the page splits the catalogue there to parse it a group at a time.
 */
function stripped(source) {
  const entries = parse(source, { withSpans: false }).body.flatMap((entry) => {
    if (entry.type === "GroupComment") return [new GroupComment("")];
    return entry.type.endsWith("Comment") ? [] : [Object.assign(entry, { comment: null })];
  });
  return serialize(new Resource(entries), {})
    .replace(/\{ (?!")| (?=\})/g, (space) => space.trim())
    .replace(/^ +(?=\*?\[|\})|(?<=^\S+) (?==)|(?<=^\S+ =) /gm, "")
    .replace(/^ +/gm, " ");
}

/**
 * Return a function that formats a message of this catalogue, or gives undefined if it has none.
 */
function wording(tag, source) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id, values = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    return pattern && bundle.formatPattern(pattern, { browsers: oldest(tag), ...values });
  };
}
