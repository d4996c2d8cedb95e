// The toolbar of a review or a walkthrough, and the timer that moves playback along.

import { onAny, send } from "../page/intents";
import type { Entry } from "../page/protocol";
import { placeButtons } from "../play/table/places";
import { byId, onClick, root, setAttribute } from "../shell/dom";
import { closeSheets } from "../shell/sheet";
import { message } from "../shell/text";
import { fillText, showText } from "../shell/wording";

/** Start a review of a finished game from the log or, given none, of the current game. */
export function review(entry?: Entry): void {
  closeSheets();
  send({ type: "review", entry });
}

/**
 * Connect the toolbar and keep it up to date. Send Python each playback tick that it asks for, and
 * move a keyboard user's focus when a review opens or closes.
 */
export function startReview(): void {
  let timer = 0;
  onClick("open-review", () => review());
  onClick("close-review", () => send({ type: "stop" }));
  onClick("step-back", () => send({ type: "back" }));
  onClick("step-forward", () => send({ type: "forward" }));
  onClick("play", () => send({ type: "play_or_pause" }));
  onClick("next-mark", () => send({ type: "next_moment" }));
  onClick("explore", () => send({ type: "explore" }));
  onAny(["view", "tick_in", "timeline"], ({ view, tick_in, timeline }) => {
    if (timeline) {
      const { can_back, can_forward, playing, close, chart, can_explore } = timeline;
      showText(byId("close-review-label"), close);
      showText(byId("play-label"), playing ? message("pause") : message("play"));
      byId("play").classList.toggle("playing", playing);
      setAttribute(byId("step-back"), "aria-disabled", String(!can_back));
      setAttribute(byId("step-forward"), "aria-disabled", String(!can_forward));
      byId("explore").hidden = !can_explore;
      byId("next-mark").hidden = !chart;
      setAttribute(byId("next-mark"), "aria-disabled", String(!chart?.moments.length));
    }
    if (!view) return;
    clearTimeout(timer);
    if (tick_in) timer = setTimeout(send, tick_in, { type: "tick" });
    const mode = timeline && view.mode;
    if (mode === root.dataset.reviewing) return;
    if (mode) {
      root.dataset.reviewing = mode;
      fillText(byId("review-bar"));
      fillText(byId("timeline"));
    } else delete root.dataset.reviewing;
    if (root.hasAttribute("data-pointing")) return;
    const isStepped = mode && mode !== "explore";
    (isStepped ? byId("panel-body") : placeButtons.get("stock"))?.focus();
  });
}
