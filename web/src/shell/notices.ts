// Short messages: notices over the felt, and announcements for a screen reader.

import type { Message } from "../page/protocol";
import { button, byId, element, withColouredCards } from "./dom";
import { onceUnderWay } from "./motion";
import { message, worded } from "./text";
import { keepWorded, showLabel, showText, type Told } from "./wording";

/** A button on a notice: its label, and what it does. */
export type Action = [label: Message, act: () => void];

/** The notices on show, by topic. A topic is any name, and has at most one notice at a time. */
const shown = new Map<string, HTMLElement>();

/** Have a screen reader speak this text, in place of the last announcement. */
export function announce(told: Told): void {
  // A fresh node, so that the same words twice are spoken twice.
  onceUnderWay(() => byId("announcer").replaceChildren(element("span", "", worded(told))));
}

/** Add this text to what the same reply has announced. If it is `alone`, replace that instead. */
export function announceAlso(told: Told, alone = false): void {
  if (alone) announce(told);
  else onceUnderWay(() => byId("announcer").append(element("span", "", ` ${worded(told)}`)));
}

/**
 * Show and announce a notice, in place of any other on its topic. A notice without `actions` goes
 * away by itself. With `onClose`, it has a × button that closes it and calls that function.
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
  keepWorded(said, () => said.replaceChildren(...withColouredCards(worded(told))));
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

/** Show a notice that stays until the player presses OK. */
export function warn(topic: string, told: Told): void {
  notify(topic, told, [[message("ok"), () => {}]]);
}

/** Return whether a notice on this topic is showing. */
export const isShown = (topic: string) => shown.has(topic);

/** Remove the notice on this topic, if there is one. */
export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
