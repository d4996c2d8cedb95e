import { onReply } from "../bridge/intents";
import type { View } from "../bridge/protocol";
import { clockText } from "../shell/clock";
import { byId, element, onClick, reducedMotion, signed } from "../shell/dom";
import { currentSheet } from "../shell/slips";
import { openNewGame } from "./new-game";
import { openSheet, showFigures } from "./sheet";

export function startWin(): void {
  let won = false;
  let deal: number | undefined;
  let opening = 0;
  onClick("win-new", openNewGame);
  onReply(({ view }, { type }) => {
    if (!view || view.scene === "review") return;
    // A won game that Undo brings back has had its sheet.
    const returned = view.deal !== deal && type !== "open";
    deal = view.deal;
    if (view.won === won) return;
    won = view.won;
    clearTimeout(opening);
    if (won && !returned) opening = setTimeout(open, reducedMotion.matches ? 0 : 600, view);
    else byId<HTMLDialogElement>("win").close();
  });
}

function open(view: View): void {
  if (currentSheet()) return;
  showFigures("win-figures", [
    ["Score", signed(view.score), "figure"],
    ["Time", clockText(view.elapsed), "figure"],
    ["Moves", String(view.moves)],
  ]);
  byId("win-records").replaceChildren(...view.records.map((name) => element("li", "", name)));
  byId("win-records").hidden = !view.records.length;
  openSheet("win");
}
