// The status line (deal, score, moves, time and casino balance), and the Undo and Redo buttons.

import { latest, on, send } from "../page/intents";
import { clockRuns, onClock, onNewDay, tableTime } from "../shell/clock";
import { byId, onClick, setAttribute, setText } from "../shell/dom";
import { clockText, signed } from "../shell/text";
import { showText } from "../shell/wording";

/** What `tableTime` read when the latest view came. */
let shownAt = 0;
let tick = 0;

/** Connect the buttons, and update the status line for each view. */
export function startStatus(): void {
  onClick("undo", () => send({ type: "undo" }));
  onClick("redo", () => send({ type: "redo" }));
  onClick("balance", () => send({ type: "takings", midnight: new Date().setHours(0, 0, 0, 0) }));
  on("balance", ([balance]) => {
    byId("bankroll").toggleAttribute("hidden", balance === undefined);
    if (balance !== undefined) setText("balance", signed(balance));
  });
  onClock(showTime);
  onNewDay(() => send({ type: "new_day" }));
  on("title", (title) => showText(byId("deal-name"), title));
  on("view", (view) => {
    showText(byId("game-heading"), view.game);
    showText(byId("rules-name"), view.rules);
    showText(byId("deal-name"), view.title);
    setText("score", signed(view.score));
    setAttribute(byId("score"), "data-score", String(view.score));
    setText("moves", String(view.moves));
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    setAttribute(byId("undo"), "aria-disabled", String(!view.can_undo));
    setAttribute(byId("redo"), "aria-disabled", String(!view.can_redo));
    shownAt = tableTime();
    showTime();
  });
}

/** Show the game's time and, while its clock is running, do so again at each whole second. */
function showTime(): void {
  clearTimeout(tick);
  const { view } = latest;
  if (!view) return;
  const elapsed = view.elapsed + (view.timed ? tableTime() - shownAt : 0);
  setText("time", clockText(elapsed));
  if (view.timed && clockRuns()) tick = setTimeout(showTime, 1000 - (elapsed % 1000));
}
