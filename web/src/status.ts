// The status line and the toolbar.
import { clockText, visibleTime } from "./clock";
import { byId, onClick, setAttribute, setText, signed } from "./dom";
import { latest, onReply, send } from "./engine";

let shownAt = 0;
let tick = 0;

export function startStatus(): void {
  onClick("undo", () => send({ type: "undo" }));
  onClick("redo", () => send({ type: "redo" }));
  document.addEventListener("visibilitychange", showTime);
  onReply(({ view }) => {
    if (!view) return;
    setText("rules-name", view.rules);
    setText("deal-name", view.practice ? "Practice" : view.title);
    setText("score", signed(view.score));
    setAttribute(byId("score"), "data-score", String(view.score));
    setText("moves", String(view.moves));
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    setAttribute(byId("undo"), "aria-disabled", String(!view.can_undo));
    setAttribute(byId("redo"), "aria-disabled", String(!view.can_redo));
    shownAt = visibleTime();
    showTime();
  });
}

function showTime(): void {
  clearTimeout(tick);
  const { view } = latest;
  if (!view) return;
  const elapsed = view.elapsed + (view.in_progress ? visibleTime() - shownAt : 0);
  setText("time", clockText(elapsed));
  if (view.in_progress && !document.hidden) tick = setTimeout(showTime, 1000 - (elapsed % 1000));
}
