// The sheet that shows the chance of winning, and the chance after each move worth comparing.
import { latest, on, send, senderOf } from "../page/intents";
import type { Odds } from "../page/protocol";
import { cancel } from "../page/questions";
import { button, byId, element, onClick, setText, withColouredCards } from "../shell/dom";
import { closeSheets, isOpen, openSheet } from "../shell/sheet";
import { text, worded } from "../shell/text";

/** Have the Chances button open the sheet and ask Python. Closing the sheet cancels the work. */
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
  // The position has changed under the sheet, which means that another tab has played.
  on("view", () => isOpen("chances") && closeSheets());
}

/** Show the chance of winning, a note and a button for each option. With no odds, only the note. */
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
    row.append(
      element("span", "", ...withColouredCards(worded(order))),
      element("em", "", worded(chance)),
    );
    return row;
  });
  byId("option-list").replaceChildren(...rows);
}
