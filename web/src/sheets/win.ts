import { clockText } from "../clock";
import { byId, element, onClick, reducedMotion, signed } from "../dom";
import { onReply } from "../engine";
import type { View } from "../protocol";
import { openNewGame } from "./new-game";
import { openSheet, showFigures } from "./sheet";

export function startWin(): void {
  let won = false;
  let opening = 0;
  onClick("win-new", openNewGame);
  onReply(({ view }) => {
    if (!view || view.won === won) return;
    won = view.won;
    clearTimeout(opening);
    if (won) opening = setTimeout(open, reducedMotion.matches ? 0 : 600, view);
    else byId<HTMLDialogElement>("win").close();
  });
}

function open(view: View): void {
  if (document.querySelector("dialog[open]")) return;
  showFigures("win-figures", [
    ["Score", signed(view.score)],
    ["Time", clockText(view.elapsed)],
    ["Moves", String(view.moves)],
  ]);
  byId("win-records").replaceChildren(...view.records.map((name) => element("li", "", name)));
  byId("win-records").hidden = !view.records.length;
  openSheet("win");
}
