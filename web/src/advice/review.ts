// The review's own toolbar, and the timer that moves playback along.

import { latest, onReply, send } from "../bridge/intents";
import type { Entry } from "../bridge/protocol";
import { sendLeaving } from "../sheets/confirm";
import { closeSheets } from "../sheets/sheet";
import { byId, onClick, root } from "../shell/dom";
import { currentSheet } from "../shell/slips";
import { text } from "../shell/text";
import { placeButtons } from "../table/places";

/** Of a game from the log, or else of the one on the table. */
export function review(entry?: Entry): void {
  closeSheets();
  send({ type: "review", entry });
}

export function startReview(): void {
  let step = 0;
  onClick("open-review", () => review());
  onClick("close-review", () => send({ type: "stop" }));
  onClick("watch", () => send({ type: "watch" }));
  onClick("play-on", () => sendLeaving({ type: "play_on" }, text("offer-play-on-yes")));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !currentSheet() && latest.view?.playback) send({ type: "stop" });
  });
  onReply(({ view, step_in }) => {
    if (!view) return;
    clearTimeout(step);
    if (step_in) step = setTimeout(send, step_in, { type: "step" });
    const reviewing = view.playback === "review";
    if (reviewing) byId("watch").hidden = byId("play-on").hidden = !view.has_win;
    if (reviewing === root.hasAttribute("data-reviewing")) return;
    root.toggleAttribute("data-reviewing", reviewing);
    if (root.hasAttribute("data-pointing")) return;
    (reviewing ? byId("close-review") : placeButtons.get("stock"))?.focus();
  });
}
