import { review } from "../advice/review";
import { isReviewing, onReply } from "../bridge/intents";
import type { View } from "../bridge/protocol";
import { byId, element, onClick, reducedMotion } from "../shell/dom";
import { currentSheet } from "../shell/slips";
import { clockText, signed, text, worded } from "../shell/text";
import { openNewGame } from "./new-game";
import { openSheet, showFigures } from "./sheet";

export function startWin(): void {
  let won = false;
  let deal: number | undefined;
  let opening = 0;
  onClick("win-new", openNewGame);
  onClick("win-review", () => review());
  onReply(({ view }, { type }) => {
    if (!view || isReviewing(view)) return;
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
    [text("score"), signed(view.score), "figure"],
    [text("time"), clockText(view.elapsed), "figure"],
    [text("moves"), String(view.moves)],
  ]);
  byId("win-records").replaceChildren(
    ...view.badges.map((badge) => element("li", "", worded(badge))),
  );
  byId("win-records").hidden = !view.badges.length;
  openSheet("win");
}
