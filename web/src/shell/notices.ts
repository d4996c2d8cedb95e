// Short messages: notices over the felt, and announcements for a screen reader.

import type { Message } from "../page/protocol";
import { button, byId, element, inked } from "./dom";
import { onceUnderWay } from "./motion";
import { message, worded } from "./text";
import { keepWorded, showLabel, showText, type Told } from "./wording";

export type Action = [label: Message, act: () => void];

const shown = new Map<string, HTMLElement>();

export function announce(told: Told): void {
  // A fresh node, so that the same words twice are spoken twice.
  onceUnderWay(() => byId("announcer").replaceChildren(element("span", "", worded(told))));
}

/** After what the same reply has already said, unless it is `alone`. */
export function announceAlso(told: Told, alone = false): void {
  if (alone) announce(told);
  else onceUnderWay(() => byId("announcer").append(element("span", "", ` ${worded(told)}`)));
}

/**
 * Show a notice in place of any other on its topic. One without actions leaves by itself.
 * With `onClose`, it has a button that only closes it.
 */
export function notify(topic: string, told: Told, actions?: Action[], onClose?: () => void): void {
  withdraw(topic);
  const offer = (action: () => void) =>
    button("", () => {
      withdraw(topic);
      action();
    });
  const buttons = (actions ?? []).map(([label, action]) => showText(offer(action), label));
  const words = worded(told);
  const said = element("p", "");
  keepWorded(said, () => said.replaceChildren(...inked(worded(told))));
  const notice = element("div", "notice", said, element("div", "", ...buttons));
  if (onClose) {
    const close = notice.appendChild(offer(onClose));
    close.textContent = "×";
    close.className = "close";
    showLabel(close, message("close"));
  }
  shown.set(topic, notice);
  byId("notices").append(notice);
  announceAlso(told);
  if (actions) return;
  notice.addEventListener("click", () => withdraw(topic));
  setTimeout(() => shown.get(topic) === notice && withdraw(topic), 4000 + 50 * words.length);
}

/** A notice that stays until it is acknowledged. */
export function warn(topic: string, told: Told): void {
  notify(topic, told, [[message("ok"), () => {}]]);
}

export const isShown = (topic: string) => shown.has(topic);

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
