// Hints and findings: a sentence over the status line, and marks on the table.
import { byId, element, onClick } from "../dom";
import { onReply, send } from "../engine";
import { announce } from "../notices";
import type { Advice } from "../protocol";
import { showMarks } from "../table/marks";

const caption = byId("caption");

export function startCaption(): void {
  let shown: Advice | undefined;
  onClick("hint", () => send({ type: "hint" }));
  onReply(({ advice, view }, intent) => {
    if (!advice && !view) return;
    if (!advice && shown?.leads_on && intent.type === "draw") {
      queueMicrotask(() => send({ type: "hint" }));
      return;
    }
    if (advice && advice.text !== shown?.text) announce(advice.text);
    if (advice || shown) show(advice);
    shown = advice;
  });
}

function show(advice?: Advice): void {
  caption.hidden = !advice;
  caption.replaceChildren(element("span", "", ...inked(advice?.text ?? "")));
  showMarks(advice?.marks ?? []);
}

/** Each card's name in its own colour, and never as an emoji. */
function inked(text: string): (Node | string)[] {
  return text.split(/(\w+[♣♦♥♠])/).map((part, index) => {
    return index % 2 ? element("b", /[♦♥]/.test(part) ? "red" : "", `${part}\ufe0e`) : part;
  });
}
