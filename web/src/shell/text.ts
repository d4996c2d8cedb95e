// Formats the catalogue's messages. src/canfield/text/catalogue.py does the same for the library.
import { type FluentFunction, FluentNumber } from "@fluent/bundle";
import englishSource from "made/en.ftl";
import type { Message, Value } from "../page/protocol";
import { Catalogue } from "./catalogue";

type Values = Message["values"];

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

export const english = new Catalogue("en", englishSource, functions);
let spoken = english;
let held = false;

/** Every message is empty until a language is spoken. */
export function holdText(): void {
  held = true;
}

export function speak(tag: string, source: string | undefined): void {
  spoken = source ? new Catalogue(tag, source, functions) : english;
  held = false;
}

export function text(id: string, values: Values = {}): string {
  if (held) return "";
  const given = Object.fromEntries(Object.entries(values).map(([name, it]) => [name, plain(it)]));
  const words = spoken.format(id, given) ?? inEnglish(id, values);
  if (words === undefined) throw new Error(`the catalogue cannot word ${id}`);
  return words;
}

/** The whole message, with the names of its cards. */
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

export const message = (id: string, values: Values = {}): Message => ({ id, values });

/** A message from Python, or several sentences. */
export function worded(told: Message | Message[] | null = []): string {
  return [told ?? []]
    .flat()
    .map(({ id, values }) => text(id, values))
    .join(" ")
    .replace(/([。？！]) /g, "$1");
}

/** Written as it is in every language here, with no need to wait for the browser's locale data. */
class SmallNumber extends FluentNumber {
  override toString = () => String(this.value);
}

function plain(value: Value): string | number | FluentNumber {
  if (typeof value === "number" && value >= 0 && value < 1000) return new SmallNumber(value);
  if (typeof value !== "object") return value;
  return Array.isArray(value)
    ? spoken.listed(value.map((each) => String(plain(each))))
    : worded(value);
}

export const signed = (score: number | string) => String(score).replace("-", "−");

/** Of a date on the calendar, which belongs to no time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(spoken.locales, { ...options, timeZone: "UTC" });
}

/** With Sunday as 0. Browsers that do not say get Monday. */
export function firstWeekday(): number {
  type Week = { firstDay: number };
  const locale: object & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    spoken.locales[0] ?? "en",
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
