// For keyboards and screen readers: the list of moves from a place that has several.
import { button, byId } from "../dom";
import { onReply, send } from "../engine";
import { closeSheets, openSheet } from "./sheet";

export function startChoices(): void {
  const list = byId("choice-list");
  onReply(({ choices }) => {
    if (!choices) return;
    const buttons = choices.map(({ move, label }) =>
      button(label, () => {
        closeSheets();
        send({ type: "move", move });
      }),
    );
    list.replaceChildren(...buttons);
    openSheet("choices");
    buttons[0]?.focus();
  });
  list.addEventListener("keydown", (event) => {
    const focused = event.target as Element;
    const next = { ArrowDown: focused.nextElementSibling, ArrowUp: focused.previousElementSibling }[
      event.key
    ];
    if (next instanceof HTMLElement) next.focus();
  });
}
