// The sheet that shows the result of a won game, and the button that opens it again.
import { openNewGame } from "../deals/new-game";
import { openShare } from "../deals/share";
import { isReviewing, latest, on, onAny, send } from "../page/intents";
import type { WinSheet } from "../page/protocol";
import { review } from "../review/review";
import { byId, element, onClick } from "../shell/dom";
import { pace } from "../shell/motion";
import { openSheet, showFigures } from "../shell/sheet";
import { currentSheet, onSheetChange } from "../shell/slips";
import { message, worded } from "../shell/text";
import { showText } from "../shell/wording";

/**
 * Connect the sheet's buttons. Open it after a win, and again on coming back from Review or Share.
 */
export function startWin(): void {
  let opening = 0;
  let comesBack = false;
  onClick("win-new", openNewGame);
  onClick("win-again", () => send({ type: "deal_again" }));
  onClick("win-review", () => {
    review();
    comesBack = true;
  });
  onClick("win-share", () => {
    openShare();
    byId("sharing").addEventListener("close", open, { once: true });
  });
  byId("win").addEventListener("close", () => {
    if (!byId("win-back").hidden && latest.view?.won) send({ type: "leave_lesson" });
  });
  onClick("open-win", open);
  onSheetChange(() => offer(Boolean(latest.view?.won)));
  on("win", fill);
  onAny(["view", "just_won", "opened_on_win"], ({ view, just_won, opened_on_win }) => {
    if (!view) return;
    // A new win gets its sheet unasked, so it needs no button yet.
    const isNew = just_won || opened_on_win;
    offer(view.won && !isNew);
    if (isReviewing(view) || view.mode === "puzzle") return;
    if (comesBack) queueMicrotask(open);
    comesBack = false;
    if (isNew || !view.won) clearTimeout(opening);
    if (isNew) opening = setTimeout(open, 600 * pace());
    else if (!view.won) byId<HTMLDialogElement>("win").close();
  });
}

/** Show or hide the button that opens the win sheet again. */
function offer(won: boolean): void {
  const again = byId("open-win");
  if (won) showText(again, message("see-result"));
  again.toggleAttribute("hidden", !won);
  // Under a sheet it is transparent and not hidden, so that the focus can come back to it.
  again.style.opacity = currentSheet() ? "0" : "";
}

/** Open the win sheet, if the game is won and no other sheet is open. */
function open(): void {
  if (!currentSheet() && send({ type: "win_sheet" }).win) openSheet("win");
}

/** Fill the sheet with the game's figures and badges, and show the buttons that apply. */
function fill({ figures, badges, goes_back, deals_again }: WinSheet): void {
  byId("win-back").hidden = !goes_back;
  byId("win-more").hidden = goes_back;
  byId("win-new").hidden = goes_back || deals_again;
  byId("win-again").hidden = !deals_again;
  showFigures("win-figures", figures);
  for (const tile of [...byId("win-figures").children].slice(0, 2)) tile.className = "figure";
  byId("win-records").replaceChildren(...badges.map((badge) => element("li", "", worded(badge))));
  byId("win-records").hidden = !badges.length;
}
