// Which language the page speaks, and fetching it. English is part of the script, but for Help.
import helpAddress from "made/help.txt";
import languages from "made/languages.js";
import { on } from "../page/intents";
import { root } from "./dom";
import { announce } from "./notices";
import { english, holdText, speak, text } from "./text";
import { fillText, reword } from "./wording";

const SYSTEM = "system";

let wanted = "en";
let loading = Promise.resolve();

export const languageLoaded = () => loading;

export function startLanguage(setting = SYSTEM): void {
  // Until its catalogue comes, the table is drawn with no words and not with English ones.
  if (tagFor(setting) !== wanted) {
    holdText();
    root.dataset.wordless = "";
  }
  follow(setting);
  on("settings", (settings) => follow(settings.language));
}

function tagFor(setting: string): string {
  const tags = [setting, ...navigator.languages].flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return tags.find((tag) => Object.hasOwn(languages, tag)) ?? "en";
}

function follow(setting = SYSTEM): void {
  const tag = tagFor(setting);
  if (tag === wanted) return;
  wanted = tag;
  loading = fetchText(languages[tag]?.address).then((source) => {
    if (tag !== wanted) return;
    // If the fetch failed, the next change of any setting tries again.
    wanted = root.lang = source ? tag : "en";
    speak(wanted, source);
    reword();
    announce(null);
    for (const part of document.querySelectorAll("body > :not(dialog)")) fillText(part);
    document.title = text("app-name");
    delete root.dataset.wordless;
  });
}

let hasHelp = false;

/** Returns whether Help can be worded. */
export async function loadHelp(): Promise<boolean> {
  const source = hasHelp ? undefined : await fetchText(helpAddress);
  if (source && !hasHelp) english.add(source);
  hasHelp ||= Boolean(source);
  return hasHelp || wanted !== "en";
}

async function fetchText(address: string | undefined): Promise<string | undefined> {
  if (!address) return undefined;
  try {
    const response = await fetch(new URL(address, import.meta.url));
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** Each language under its own name, for Settings. */
export function languageOptions(): HTMLOptionElement[] {
  return Object.entries(languages).map(([tag, { name }]) =>
    Object.assign(new Option(name, tag), { lang: tag }),
  );
}
