// Finds the catalogues. Each is a file of the site but English, which is part of the script up to Help.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { GroupComment, parse, Resource, serialize } from "@fluent/syntax";
import { oldest } from "./browsers.mjs";

const FOLDER = "../src/canfield/text";

/** Returns a function for each language, which gives a message's words. */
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

/** Of the comments, only the mark that starts a group is kept. */
function stripped(source) {
  const entries = parse(source, { withSpans: false }).body.flatMap((entry) => {
    if (entry.type === "GroupComment") return [new GroupComment("")];
    return entry.type.endsWith("Comment") ? [] : [Object.assign(entry, { comment: null })];
  });
  return serialize(new Resource(entries), {});
}

function wording(tag, source) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id) => {
    const pattern = bundle.getMessage(id)?.value;
    return pattern && bundle.formatPattern(pattern, { browsers: oldest(tag) });
  };
}
