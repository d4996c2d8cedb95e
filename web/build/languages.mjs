// Prepares the message catalogues for the site. Each language becomes a file that is fetched when
// needed. English is bundled into the script instead, except for its Help section.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { GroupComment, parse, Resource, serialize } from "@fluent/syntax";
import { oldest } from "./browsers.mjs";

const FOLDER = "../src/canfield/text";

/**
 * Write the catalogues, and languages.js which lists them, into the folder `made`. Return a map
 * from each language's tag to a function that formats a message, given its id.
 */
export async function makeLanguages(made) {
  const languages = new Map();
  let [imports, entries] = ["", ""];
  for (const file of (await readdir(FOLDER)).filter((name) => name.endsWith(".ftl")).sort()) {
    const tag = basename(file, ".ftl");
    const whole = await readFile(join(FOLDER, file), "utf8");
    const [source, help] = (tag === "en" ? whole.split("\n## Help\n") : [whole]).map(stripped);
    if (help) await writeFile(join(made, "help.txt"), help);
    const words = wording(tag, source);
    const entry = `"${tag}": { name: ${JSON.stringify(words("language-name") ?? tag)}`;
    // As .txt, since hosts compress only the kinds of file that they know.
    await writeFile(join(made, tag === "en" ? file : `${tag}.txt`), source);
    if (tag !== "en") imports += `import at${languages.size} from "./${tag}.txt";`;
    entries += tag === "en" ? `${entry} },` : `${entry}, address: at${languages.size} },`;
    languages.set(tag, words);
  }
  await writeFile(join(made, "languages.js"), `${imports} export default {${entries}};`);
  return languages;
}

/**
 * Return a catalogue without its comments. A bare `##` is kept at the start of each group, since
 * the page splits the catalogue there to parse it a group at a time.
 */
function stripped(source) {
  const entries = parse(source, { withSpans: false }).body.flatMap((entry) => {
    if (entry.type === "GroupComment") return [new GroupComment("")];
    return entry.type.endsWith("Comment") ? [] : [Object.assign(entry, { comment: null })];
  });
  return serialize(new Resource(entries), {});
}

/**
 * Return a function that formats a message of this catalogue, or gives undefined if it has none.
 */
function wording(tag, source) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id) => {
    const pattern = bundle.getMessage(id)?.value;
    return pattern && bundle.formatPattern(pattern, { browsers: oldest(tag) });
  };
}
