// Chooses the page's language, and fetches its messages. English is part of the script, except for
// the text of Help.
import helpAddress from "made/help.txt";
import languages from "made/languages.js";
import { on } from "../page/intents";
import { root } from "./dom";
import { announce } from "./notices";
import { english, holdText, text, useLanguage } from "./text";
import { fillText, reword } from "./wording";

const SYSTEM = "system";

let wanted = "en";
let loading = Promise.resolve();

/** Return a promise that resolves once the language last asked for has loaded, or failed to. */
export const languageLoaded = () => loading;

/** Load the language for this setting, and follow later changes of the setting. */
export function startLanguage(setting = SYSTEM): void {
  // Until its catalogue comes, the table is drawn with no words and not with English ones.
  if (tagFor(setting) !== wanted) {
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
  loading = fetchText(languages[tag]?.address).then((source) => {
    if (tag !== wanted) return;
    // If the fetch failed, the next change of any setting tries again.
    wanted = root.lang = source ? tag : "en";
    useLanguage(wanted, source);
    reword();
    announce(null);
    for (const part of document.querySelectorAll("body > :not(dialog)")) fillText(part);
    document.title = text("app-name");
    delete root.dataset.wordless;
  });
}

let hasHelp = false;

/**
 * Fetch Help's English text if it is not here yet, and return whether Help can be shown. Other
 * languages' catalogues have their Help already.
 */
export async function loadHelp(): Promise<boolean> {
  const source = hasHelp ? undefined : await fetchText(helpAddress);
  if (source && !hasHelp) english.add(source);
  hasHelp ||= Boolean(source);
  return hasHelp || wanted !== "en";
}

/** Return the text at an address relative to this script, or undefined if it cannot be fetched. */
async function fetchText(address: string | undefined): Promise<string | undefined> {
  if (!address) return undefined;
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
