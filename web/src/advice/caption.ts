// Hints, findings and refusals: a sentence over the status line, and marks on the table.

import { onReply, send } from "../bridge/intents";
import type { Advice } from "../bridge/protocol";
import { byId, element, onClick } from "../shell/dom";
import { announce } from "../shell/notices";
import { worded } from "../shell/text";
import { showMarks } from "../table/marks";

const REFUSAL_MS = 4000;
// More letters than three lines hold on a phone.
const LONG_TEXT = 105;

const caption = byId("caption");

export function startCaption(): void {
  let shown: Advice | undefined;
  let refusing = 0;
  onClick("hint", () => send({ type: "hint" }));
  onReply(({ advice, view, refusal }, intent) => {
    if (!advice && !view && !refusal) return;
    clearTimeout(refusing);
    if (refusal) {
      announce(worded(refusal));
      write(worded(refusal));
      refusing = setTimeout(() => write(worded(shown?.text)), REFUSAL_MS);
      return;
    }
    if (!advice && shown?.leads_on && intent.type === "draw") {
      queueMicrotask(() => send({ type: "hint" }));
      return;
    }
    const words = worded(advice?.text);
    if (advice && words !== worded(shown?.text)) announce(words);
    if (advice || !caption.hidden) write(words);
    if (advice || shown) showMarks(advice?.marks ?? []);
    shown = advice;
  });
}

function write(text: string): void {
  caption.hidden = !text;
  caption.classList.toggle("long", text.length > LONG_TEXT);
  caption.replaceChildren(element("span", "", ...inked(text)));
}

/** Each card's name in its own colour, and never as an emoji. */
function inked(text: string): (Node | string)[] {
  return text.split(/(\w+[♣♦♥♠])/).map((part, index) => {
    return index % 2 ? element("b", /[♦♥]/.test(part) ? "red" : "", `${part}\ufe0e`) : part;
  });
}
