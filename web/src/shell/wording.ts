// Puts messages on the page, and remembers how, so that a change of language can do it again.
import type { Message } from "../page/protocol";
import { element, setAttribute } from "./dom";
import { text, worded } from "./text";

export type Told = Message | Message[] | null | undefined;

const writers = new WeakMap<Element, () => void>();
// Most of what a view says is what the last one said.
const shown = new WeakMap<Element, string>();

export function keepWorded<Kind extends Element>(target: Kind, write: () => void): Kind {
  writers.set(target, write);
  setAttribute(target, "data-worded", "");
  write();
  return target;
}

export function reword(): void {
  for (const each of document.querySelectorAll("[data-worded]")) writers.get(each)?.();
}

export function showText<Kind extends Element>(target: Kind, told: Told): Kind {
  const written = JSON.stringify(told);
  if (shown.has(target) && shown.get(target) === written) return target;
  shown.set(target, written);
  return keepWorded(target, () => {
    const words = worded(told);
    if (target.textContent !== words) target.textContent = words;
  });
}

export function showLabel(target: Element, told: Told): void {
  keepWorded(target, () => target.setAttribute("aria-label", worded(told)));
}

/** Give a part of the page the messages that its markup names. */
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

export function markedUp(source: string): (Node | string)[] {
  return source.split(/(\*.+?\*|`.+?`)/).map((part, index) => {
    return index % 2 ? element(part[0] === "*" ? "b" : "kbd", "", part.slice(1, -1)) : part;
  });
}
