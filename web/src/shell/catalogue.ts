// One language's messages, parsed only as far as is needed. The table's words come first.
import {
  FluentBundle,
  type FluentFunction,
  FluentResource,
  type FluentVariable,
} from "@fluent/bundle";

/**
 * The messages of one language. Each group of messages is parsed only when a look-up reaches it.
 */
export class Catalogue {
  /** The locales for dates and numbers: the browser's regional forms of the language come first. */
  readonly locales: string[];
  private readonly bundle: FluentBundle;
  private readonly unparsed: string[] = [];
  private lists?: Intl.ListFormat;

  /** Make an empty catalogue. `functions` are those that its messages may call. */
  constructor(tag: string, functions: Record<string, FluentFunction>) {
    const kinds = navigator.languages.filter((each) => each.startsWith(`${tag}-`));
    this.locales = [...kinds.filter(isWellFormed), tag];
    this.bundle = new FluentBundle(this.locales, { useIsolating: false, functions });
  }

  /** Add messages, given as Fluent source. */
  add(source: string): void {
    this.unparsed.push(...source.split(/^##$/m));
  }

  /** Return a message's text, or undefined if it is missing or refers to something that is. */
  format(id: string, values: Record<string, FluentVariable>): string | undefined {
    while (this.unparsed.length && !this.bundle.hasMessage(id)) {
      this.bundle.addResource(new FluentResource(this.unparsed.shift() ?? ""));
    }
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    const errors: Error[] = [];
    const words = this.bundle.formatPattern(pattern, values, errors);
    return errors.length ? undefined : words;
  }

  /** Return the items joined into a list, as this language writes one. */
  listed(items: string[]): string {
    if (items.length < 2) return items.join("");
    this.lists ??= new Intl.ListFormat(this.locales, { style: "narrow" });
    return this.lists.format(items);
  }
}

/**
 * Return whether a language tag is valid. Some systems give a tag such as en-US@posix, for which
 * every use of `Intl` would throw.
 */
function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
