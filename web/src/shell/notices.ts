// Short messages: notices over the felt, and announcements for a screen reader.

import { button, byId, element } from "./dom";
import { text } from "./text";

type Actions = Record<string, () => void>;

const shown = new Map<string, HTMLElement>();

export function announce(words: string): void {
  // A fresh node, so that the same words twice are spoken twice.
  byId("announcer").replaceChildren(element("span", "", words));
}

/** After what the same reply has already said, unless it is `alone`. */
export function announceAlso(words: string, alone = false): void {
  if (alone) announce(words);
  else byId("announcer").append(element("span", "", ` ${words}`));
}

/**
 * Show a notice in place of any other on its topic. One without actions leaves by itself.
 * With `onClose`, it has a button that only closes it.
 */
export function notify(
  topic: string,
  words: string,
  actions?: Actions,
  onClose?: () => void,
): void {
  withdraw(topic);
  const offer = (label: string, action: () => void) =>
    button(label, () => {
      withdraw(topic);
      action();
    });
  const buttons = Object.entries(actions ?? {}).map(([label, action]) => offer(label, action));
  const notice = element("div", "notice", element("p", "", words), element("div", "", ...buttons));
  if (onClose) {
    const close = notice.appendChild(offer("×", onClose));
    close.className = "close";
    close.setAttribute("aria-label", text("close"));
  }
  shown.set(topic, notice);
  byId("notices").append(notice);
  announceAlso(words);
  if (actions) return;
  notice.addEventListener("click", () => withdraw(topic));
  setTimeout(() => shown.get(topic) === notice && withdraw(topic), 4000 + 50 * words.length);
}

/** A notice that stays until it is acknowledged. */
export function warn(topic: string, words: string): void {
  notify(topic, words, { [text("ok")]: () => {} });
}

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
