// Puts messages on the page, and remembers how, so that a change of language can do it again.
import type { Message } from "../page/protocol";
import { element, setAttribute } from "./dom";
import { text, worded } from "./text";

/** Something to tell the player: a message, several sentences, or nothing. */
export type Told = Message | Message[] | null | undefined;

/** For each element, the function that writes its text in the current language. */
const writers = new WeakMap<Element, () => void>();
// The messages that `showText` last gave each element. Most are the same from one view to the next.
const shown = new WeakMap<Element, string>();

/**
 * Call `write`, which sets an element's text, now and at each change of language. Return the
 * element.
 */
export function keepWorded<Kind extends Element>(target: Kind, write: () => void): Kind {
  writers.set(target, write);
  setAttribute(target, "data-worded", "");
  write();
  return target;
}

/** Write the page's text again in the current language, wherever `keepWorded` was used. */
export function reword(): void {
  for (const each of document.querySelectorAll("[data-worded]")) writers.get(each)?.();
}

/** Set an element's text to a message, kept in the current language, and return the element. */
export function showText<Kind extends Element>(target: Kind, told: Told): Kind {
  const written = JSON.stringify(told);
  if (shown.has(target) && shown.get(target) === written) return target;
  shown.set(target, written);
  return keepWorded(target, () => {
    const words = worded(told);
    if (target.textContent !== words) target.textContent = words;
  });
}

/** Set an element's `aria-label` to a message, kept in the current language. */
export function showLabel(target: Element, told: Told): void {
  keepWorded(target, () => target.setAttribute("aria-label", worded(told)));
}

/**
 * Fill in the messages that a part of the page names in its `data-text`, `data-label` and
 * `data-placeholder` attributes, and keep them in the current language.
 */
export function fillText(part: Element): void {
  const named = "[data-text], [data-label], [data-placeholder]";
  for (const each of [part, ...part.querySelectorAll(named)] as HTMLElement[]) {
    if (writers.has(each) || !each.matches(named)) continue;
    const { text: id, label, placeholder, ...values } = each.dataset;
    keepWorded(each, () => {
      if (id) each.replaceChildren(...markedUp(text(id, values as Message["values"])));
      if (label) each.setAttribute("aria-label", text(label));
      if (placeholder) each.setAttribute("placeholder", text(placeholder));
    });
  }
}

/** Split text into nodes, with *starred* parts in bold and parts in backticks shown as keys. */
export function markedUp(source: string): (Node | string)[] {
  return source.split(/(\*.+?\*|`.+?`)/).map((part, index) => {
    return index % 2 ? element(part[0] === "*" ? "b" : "kbd", "", part.slice(1, -1)) : part;
  });
}
