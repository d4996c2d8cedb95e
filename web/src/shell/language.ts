// Chooses the page's language, and fetches its messages. They come in two parts: those that play
// needs, and then those of hints, Statistics and the like, which the first move need not wait for.
import languages from "made/languages.js";
import { on } from "../page/intents";
import { root } from "./dom";
import { announce, notify } from "./notices";
import { closeSheets } from "./sheet";
import { catalogueOf, holdText, message, noteAllFetched, text, useLanguage } from "./text";
import { fillText, reword } from "./wording";

const SYSTEM = "system";

let wanted = "";
let loading = Promise.resolve();
/** The addresses of the parts that have been added to their catalogues. */
const added = new Set<string>();

/** Return a promise that resolves once the language last asked for has loaded, or failed to. */
export const languageLoaded = () => loading;

/** Load the language for this setting, and follow later changes of the setting. */
export function startLanguage(setting = SYSTEM): void {
  // Until its catalogue comes, the table is drawn with no words and not with English ones.
  if (tagFor(setting) !== "en") {
    holdText();
    root.dataset.wordless = "";
  }
  follow(setting);
  on("settings", (settings) => follow(settings.language));
}

/**
 * Return the language to use: the setting if the site has it, or else the browser's, or English.
 */
function tagFor(setting: string): string {
  const tags = [setting, ...navigator.languages].flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return tags.find((tag) => Object.hasOwn(languages, tag)) ?? "en";
}

/** Fetch the language for a setting, if it differs, and rewrite the page's text in it. */
function follow(setting = SYSTEM): void {
  const tag = tagFor(setting);
  if (tag === wanted) return;
  wanted = tag;
  loading = load(tag).then(async (isLoaded) => {
    const isWorded = isLoaded || (await load("en"));
    if (tag !== wanted) return;
    // If the fetch failed, the next change of any setting tries again.
    const before = root.lang;
    root.lang = isLoaded ? tag : "en";
    wanted = isWorded ? root.lang : "";
    useLanguage(root.lang);
    reword();
    if (root.lang !== before) {
      announce(null);
      for (const part of document.querySelectorAll("body > :not(dialog)")) fillText(part);
      document.title = text("app-name");
    }
    delete root.dataset.wordless;
    if (!isWorded && !("ready" in root.dataset)) throw new Error("its words did not load");
  });
}

/**
 * Fetch what play needs of a language and, if `all` or once the page is playable, the rest too.
 * Return whether all that is now in its catalogue.
 */
async function load(tag: string, all = "ready" in root.dataset): Promise<boolean> {
  const { main = "", later = "" } = languages[tag] ?? {};
  const missing = (all ? [main, later] : [main]).filter((address) => !added.has(address));
  const sources = await Promise.all(missing.map(fetchText));
  for (const [at, address] of missing.entries()) {
    const source = sources[at];
    if (source === undefined) return false;
    if (!added.has(address)) catalogueOf(tag).add(source);
    added.add(address);
  }
  return true;
}

/** Fetch the rest of the language in use, and of English, its fallback. Return whether one came. */
export async function loadRest(): Promise<boolean> {
  await loading;
  const loaded = await Promise.all([...new Set([root.lang, "en"])].map((tag) => load(tag, true)));
  if (!loaded.includes(false) && noteAllFetched()) reword();
  return loaded.includes(true);
}

/** Return a function that opens a sheet once its words have come, or says that they have not. */
export function withWords(open: () => void): () => void {
  return async () => {
    if (added.has(languages[root.lang]?.later ?? "") || (await loadRest())) return open();
    closeSheets();
    notify("words", message("not-loaded"));
  };
}

/** Return the text at an address relative to this script, or undefined if it cannot be fetched. */
async function fetchText(address: string): Promise<string | undefined> {
  try {
    const response = await fetch(new URL(address, import.meta.url));
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** Return an option for each language, under its own name, for the list in Settings. */
export function languageOptions(): HTMLOptionElement[] {
  return Object.entries(languages).map(([tag, { name }]) =>
    Object.assign(new Option(name, tag), { lang: tag }),
  );
}
