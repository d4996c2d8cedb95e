import { latest, on, send, senderOf } from "../page/intents";
import type { Odds } from "../page/protocol";
import { cancel } from "../page/questions";
import { button, byId, element, inked, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet } from "../shell/sheet";
import { text, worded } from "../shell/text";

export function startChances(): void {
  onClick("open-chances", () => {
    if (!latest.view?.can_ask) return;
    show(undefined, text("thinking"));
    openSheet("chances");
    send({ type: "chances" });
  });
  byId("chances").addEventListener("close", () => isOpen("chances") || cancel("chances"));
  on("odds", (odds) => show(odds, worded(odds.note)));
  on("error", (error, intent) => senderOf(intent) === "chances" && show(undefined, worded(error)));
  // Another tab has played.
  on("view", () => isOpen("chances") && closeSheets());
}

function show(odds: Odds | undefined, note: string): void {
  setText("chance", worded(odds?.chance));
  setText("chances-note", note);
  byId("weighing").hidden = odds?.options !== null;
  byId("chances-options").hidden = !odds || odds.options?.length === 0;
  const rows = (odds?.options ?? []).map(([order, chance], option) => {
    const row = button("", () => {
      closeSheets();
      send({ type: "choose", option });
    });
    row.append(element("span", "", ...inked(worded(order))), element("em", "", worded(chance)));
    return row;
  });
  byId("option-list").replaceChildren(...rows);
}
