// Short messages: notices over the felt, and announcements for a screen reader.
import { button, byId, element } from "./dom";

type Actions = Record<string, () => void>;

const shown = new Map<string, HTMLElement>();

export function announce(text: string): void {
  // A fresh node, so that the same words twice are spoken twice.
  byId("announcer").replaceChildren(element("span", "", text));
}

/**
 * Show a notice in place of any other on its topic. One without actions leaves by itself.
 * With `onClose`, it has a button that only closes it.
 */
export function notify(topic: string, text: string, actions?: Actions, onClose?: () => void): void {
  withdraw(topic);
  const offer = (label: string, action: () => void) =>
    button(label, () => {
      withdraw(topic);
      action();
    });
  const buttons = Object.entries(actions ?? {}).map(([label, action]) => offer(label, action));
  const notice = element("div", "notice", element("p", "", text), element("div", "", ...buttons));
  if (onClose) {
    const close = notice.appendChild(offer("×", onClose));
    close.className = "close";
    close.setAttribute("aria-label", "Close");
  }
  shown.set(topic, notice);
  byId("notices").append(notice);
  byId("announcer").append(element("span", "", ` ${text}`));
  if (actions) return;
  notice.addEventListener("click", () => withdraw(topic));
  setTimeout(() => shown.get(topic) === notice && withdraw(topic), 4000 + 50 * text.length);
}

/** A notice that stays until it is acknowledged. */
export function warn(topic: string, text: string): void {
  notify(topic, text, { OK: () => {} });
}

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
