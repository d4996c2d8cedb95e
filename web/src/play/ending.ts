// The sheet at the end of a game, won or not. It opens by itself once. The player can put it aside
// to look at the table, and a button there brings it back.
import { latest, on, onAny, send } from "../page/intents";
import type { Ending, TableView, WayOut } from "../page/protocol";
import { button, byId, element, onClick, setText } from "../shell/dom";
import { pace } from "../shell/motion";
import { closeSheets, openSheet, showFigures } from "../shell/sheet";
import { currentSheet, onSheetChange } from "../shell/slips";
import { message, worded } from "../shell/text";
import { showText } from "../shell/wording";
import { actionFor } from "./ways-out";

// The last card has this long to land before the sheet opens.
const LANDING_MS = 600;

const sheet = byId<HTMLDialogElement>("ending");
/** The ending of the dead end that the game is in, if it is in one. */
let deadEnd: Ending | undefined;
/** The ending that the sheet holds. */
let shown: Ending | undefined;
/** The player has gone from the sheet to Review or Share, and it opens again when they are back. */
let comesBack = false;
let opening = 0;

/** Connect the sheet, and open it when a game is won or reaches a dead end. */
export function startEnding(): void {
  let before: TableView | undefined;
  // The deal whose dead end has had its sheet. An Undo that stays in the dead end gets no second.
  let toldOf: number | undefined;
  onClick("open-ending", open);
  onClick("ending-main", () => shown && take(shown.main));
  sheet.addEventListener("close", () => {
    if (shown?.main === "back" && latest.view?.won) send({ type: "leave_lesson" });
  });
  onSheetChange(showButton);
  on("ending", fill);
  on("outlook", ({ ending }) => {
    const isNew = ending && toldOf !== latest.view?.deal;
    deadEnd = ending ?? undefined;
    toldOf = ending ? latest.view?.deal : undefined;
    if (isNew) openSoon();
    else if (!ending) close();
    showButton();
  });
  onAny(["view", "just_won", "opened_on_win"], ({ view, just_won, opened_on_win }) => {
    // A review or a puzzle leaves the game as it was, and so its ending too.
    if (view && !view.mode) {
      // No move leads out of a dead end. After any other change, the next outlook will tell.
      if (view.deal !== before?.deal || view.moves < before.moves) deadEnd = undefined;
      before = view;
      if (just_won || opened_on_win) openSoon();
      else if (!(view.won || deadEnd)) close();
    }
    showButton();
  });
}

/** Open the sheet once the last card has landed. */
function openSoon(): void {
  clearTimeout(opening);
  opening = setTimeout(open, LANDING_MS * pace());
}

/** Open the sheet, if the game has ended and nothing else is in front of it. */
function open(): void {
  [opening, comesBack] = [0, false];
  if (!currentSheet() && !latest.view?.mode) {
    if (deadEnd) fill(deadEnd);
    if (deadEnd || send({ type: "win_sheet" }).ending) openSheet("ending");
  }
  showButton();
}

/** Close the sheet, or keep it from opening, because the game has not ended after all. */
function close(): void {
  clearTimeout(opening);
  [opening, comesBack] = [0, false];
  sheet.close();
}

/** Show the button that opens the sheet, if there is an ending. Open it if it was to come back. */
function showButton(): void {
  const { view } = latest;
  const hasEnded = Boolean(view && !view.mode && (view.won || deadEnd));
  if (hasEnded && comesBack && !currentSheet()) queueMicrotask(open);
  const again = byId("open-ending");
  if (hasEnded) showText(again, message("see-result"));
  again.toggleAttribute("hidden", !hasEnded || opening > 0);
  // Under a sheet it is transparent and not hidden, so that the focus can come back to it.
  again.style.opacity = currentSheet() ? "0" : "";
}

/** Close the sheet and do what one of its buttons stands for. */
function take(way: WayOut): void {
  closeSheets();
  actionFor(way)[1]();
  comesBack = way === "review" || way === "share";
}

/** Fill the sheet with how the game went, and its buttons. */
function fill(ending: Ending): void {
  const { title, text, figures, badges, main, others } = ending;
  shown = ending;
  setText("ending-title", worded(title));
  setText("ending-text", worded(text));
  showFigures("ending-figures", figures);
  byId("ending-badges").replaceChildren(...badges.map((badge) => element("li", "", worded(badge))));
  setText("ending-main", worded(actionFor(main)[0]));
  // A win's par comes later, and must not take the buttons from under a finger.
  if (sheet.open) return;
  const buttons = others.map((way) => button(worded(actionFor(way)[0]), () => take(way), way));
  byId("ending-others").replaceChildren(...buttons);
}
