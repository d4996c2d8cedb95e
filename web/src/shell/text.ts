// Formats the catalogue's messages. src/canfield/text/catalogue.py does the same for the library.
import { type FluentFunction, FluentNumber } from "@fluent/bundle";
import englishSource from "made/en.ftl";
import type { Message, Value } from "../page/protocol";
import { Catalogue } from "./catalogue";

type Values = Message["values"];

/** Return a Fluent function that lists cards, such as "7H KS", each written by the message `id`. */
const cards =
  (id: string): FluentFunction =>
  ([given], options) =>
    spoken.listed(
      String(given)
        .split(" ")
        .map(([rank = "", suit = ""]) =>
          text(id, { rank, suit, case: String(options.case ?? "none") }),
        ),
    );

const functions: Record<string, FluentFunction> = {
  CARD: cards("card-face"),
  NAME: cards("card-name"),
  CLOCK: ([time]) => clockText(Number(time?.valueOf())),
  DATE: ([date]) => dateText(String(date), { dateStyle: "medium" }),
  SIGNED: ([score]) => signed(Number(score?.valueOf()).toLocaleString(spoken.locales)),
};

const english = new Catalogue("en", functions);
english.add(englishSource);
const catalogues = new Map([["en", english]]);
/** The catalogue of the language in use. */
let spoken = english;
let held = false;
/** Until all the messages have been fetched, this says whether any was wanted that had not. */
let missed: boolean | undefined = false;

/** Note that all the messages have come. Return whether any was left blank for want of them. */
export function noteAllFetched(): boolean {
  const wasMissed = Boolean(missed);
  missed = undefined;
  return wasMissed;
}

/** Return a language's catalogue, to which its messages are added as they are fetched. */
export function catalogueOf(tag: string): Catalogue {
  const catalogue = catalogues.get(tag) ?? new Catalogue(tag, functions);
  catalogues.set(tag, catalogue);
  return catalogue;
}

/** Make every message come out empty until `useLanguage` is called. */
export function holdText(): void {
  held = true;
}

/** Format messages from now on in this language. */
export function useLanguage(tag: string): void {
  spoken = catalogueOf(tag);
  held = false;
}

/**
 * Return the text of a message in the current language, or in English if that language lacks it.
 * If English lacks it too, it is blank while messages are still to be fetched, and then an error.
 */
export function text(id: string, values: Values = {}): string {
  if (held) return "";
  const given = Object.fromEntries(Object.entries(values).map(([name, it]) => [name, plain(it)]));
  const words = spoken.format(id, given) ?? inEnglish(id, values);
  if (words !== undefined) return words;
  if (missed === undefined) throw new Error(`the catalogue cannot word ${id}`);
  missed = true;
  return "";
}

/**
 * Return a message wholly in English, even its cards' names, as a fallback for another language.
 * Return undefined if English is already the language in use.
 */
function inEnglish(id: string, values: Values): string | undefined {
  if (spoken === english) return undefined;
  const chosen = spoken;
  spoken = english;
  try {
    return text(id, values);
  } finally {
    spoken = chosen;
  }
}

/** Return a message as an id with its values, to be put into words later by `worded`. */
export const message = (id: string, values: Values = {}): Message => ({ id, values });

/**
 * Return the text of a message, or of several joined as sentences, in the current language. To
 * "word" a message, here and elsewhere, is to turn its id and values into text.
 */
export function worded(told: Message | Message[] | null = []): string {
  return [told ?? []]
    .flat()
    .map(({ id, values }) => text(id, values))
    .join(" ")
    .replace(/([。？！]) /g, "$1");
}

/**
 * A number under 1000, which every language here writes as plain digits. Formatting it so avoids
 * waiting for the browser's locale data.
 */
class SmallNumber extends FluentNumber {
  override toString = () => String(this.value);
}

/** Return a message's value in a form that Fluent takes. Lists and inner messages become text. */
function plain(value: Value): string | number | FluentNumber {
  if (typeof value === "number" && value >= 0 && value < 1000) return new SmallNumber(value);
  if (typeof value !== "object") return value;
  return Array.isArray(value)
    ? spoken.listed(value.map((each) => String(plain(each))))
    : worded(value);
}

/** Return a number as text, with a true minus sign in place of a hyphen. */
export const signed = (score: number | string) => String(score).replace("-", "−");

/** Return a YYYY-MM-DD date in the current language. The day is the same in every time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(spoken.locales, { ...options, timeZone: "UTC" });
}

/**
 * Return the first day of the player's week, with Sunday as 0. If the browser does not say, Monday.
 */
export function firstWeekday(): number {
  type Week = { firstDay: number };
  const locale: object & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    spoken.locales[0] ?? "en",
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** Return a length of time as m:ss, or as h:mm:ss from an hour up. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
