// Formats the catalogue's messages. src/canfield/text/catalogue.py does the same for the library.
import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from "@fluent/bundle";
import catalogue from "made/en.ftl";
import type { Message, Value } from "../bridge/protocol";
import { element } from "./dom";

type Values = Message["values"];

// Dates and numbers follow the browser's own kind of English, if it has one.
const locales = [...navigator.languages.filter((tag) => /^en\b/.test(tag)), "en"];

const cards =
  (id: string): FluentFunction =>
  ([given]) =>
    listed(
      String(given)
        .split(" ")
        .map(([rank = "", suit = ""]) => text(id, { rank, suit })),
    );

const bundle = new FluentBundle(locales, {
  useIsolating: false,
  functions: {
    CARD: cards("card-face"),
    NAME: cards("card-name"),
    CLOCK: ([time]) => clockText(Number(time?.valueOf())),
    DATE: ([date]) => dateText(String(date), { dateStyle: "medium" }),
    SIGNED: ([score]) => signed(Number(score?.valueOf()).toLocaleString(locales)),
  },
});
// Parsed only as far as is needed. The table's words come first.
const unparsed = catalogue.split(/^##$/m);

export function text(id: string, values: Values = {}): string {
  while (unparsed.length && !bundle.hasMessage(id)) {
    bundle.addResource(new FluentResource(unparsed.shift() ?? ""));
  }
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the catalogue has no ${id}`);
  const given = Object.entries(values).map(([name, value]) => [name, plain(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(given));
}

export const message = (id: string): Message => ({ id, values: {} });

/** A message from Python, or several sentences. */
export function worded(told: Message | Message[] | null = []): string {
  return [told ?? []]
    .flat()
    .map(({ id, values }) => text(id, values))
    .join(" ");
}

/** Written as it is in every language here, with no need to wait for the browser's locale data. */
class SmallNumber extends FluentNumber {
  override toString = () => String(this.value);
}

function plain(value: Value): string | number | FluentNumber {
  if (typeof value === "number" && value >= 0 && value < 1000) return new SmallNumber(value);
  if (typeof value !== "object") return value;
  return Array.isArray(value) ? listed(value.map((each) => String(plain(each)))) : worded(value);
}

let lists: Intl.ListFormat | undefined;

function listed(items: string[]): string {
  if (items.length < 2) return items.join("");
  lists ??= new Intl.ListFormat(locales, { type: "unit" });
  return lists.format(items);
}

export const signed = (score: number | string) => String(score).replace("-", "−");

/** Of a date on the calendar, which belongs to no time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locales, { ...options, timeZone: "UTC" });
}

/** With Sunday as 0. Browsers that do not say get Monday. */
export function firstWeekday(): number {
  type Week = { firstDay: number };
  const locale: object & { getWeekInfo?: () => Week; weekInfo?: Week } = new Intl.Locale(
    locales[0] ?? "en",
  );
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Give a sheet the messages that its markup names. */
export function fillText(sheet: HTMLElement): void {
  for (const each of sheet.querySelectorAll<HTMLElement>("[data-text]:empty")) {
    each.append(...markedUp(text(each.dataset.text ?? "")));
  }
  for (const each of sheet.querySelectorAll<HTMLElement>("[data-label]")) {
    each.setAttribute("aria-label", text(each.dataset.label ?? ""));
  }
  for (const each of sheet.querySelectorAll<HTMLInputElement>("[data-placeholder]")) {
    each.placeholder = text(each.dataset.placeholder ?? "");
  }
}

function markedUp(source: string): (Node | string)[] {
  return source.split(/(\*.+?\*|`.+?`)/).map((part, index) => {
    return index % 2 ? element(part[0] === "*" ? "b" : "kbd", "", part.slice(1, -1)) : part;
  });
}
