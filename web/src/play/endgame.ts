// The two things that appear by themselves near the end of a game: the Finish game button, and the
// notice that it has gone again. Python's "outlook" says whether each applies.

import { latest, on, send } from "../page/intents";
import type { Outlook, TableView } from "../page/protocol";
import { byId, onClick } from "../shell/dom";
import { isShown, notify, withdraw } from "../shell/notices";
import { currentSheet, onSheetChange } from "../shell/slips";
import { message } from "../shell/text";
import { showText } from "../shell/wording";
import { actionFor } from "./ways-out";

// The outlook is asked for only once play has paused for this long.
const PAUSE_MS = 120;
// Finish game turns into Stop under the pointer, so a second click this soon is ignored.
const DOUBLE_CLICK_MS = 450;

const finish = byId("finish");
/** The stuck notice that the position calls for. Its id is made of the deal and the message. */
let stuck: { outlook: Outlook; id: string } | undefined;
/** The id of the notice that the player has closed, which is not shown again. */
let closed: string | undefined;

/** Connect the Finish game button, and ask Python for the outlook whenever play pauses. */
export function startEndgame(): void {
  let before: TableView | undefined;
  let pause = 0;
  let pressed = Number.NEGATIVE_INFINITY;
  onClick("finish", () => {
    if (performance.now() - pressed < DOUBLE_CLICK_MS) return;
    pressed = performance.now();
    send({ type: latest.view?.mode ? "stop" : "finish" });
  });
  onSheetChange(() => currentSheet() || tellIfStuck());
  on("outlook", (outlook) => {
    if (!outlook.ways_out.length) closed = undefined;
    show(outlook);
  });
  on("view", (view) => {
    const onward = view.deal === before?.deal && view.moves > before.moves && !before.mode;
    // No move makes a lost game winnable, so its notice stays up after a move and does not blink.
    if (!onward || view.mode || view.won)
      show({ can_finish: false, ending: null, text: [], ways_out: [] });
    finish.toggleAttribute("hidden", !view.can_finish && view.mode !== "finishing");
    showText(finish, view.mode ? message("stop") : message("finish-game"));
    before = view;
    clearTimeout(pause);
    pause = setTimeout(send, PAUSE_MS, { type: "outlook" });
  });
}

/** Show or hide the Finish game button and the stuck notice, as the outlook says. */
function show(outlook: Outlook): void {
  finish.hidden = !outlook.can_finish;
  const id = `${latest.view?.deal} ${outlook.text[0]?.id}`;
  if (id !== stuck?.id) withdraw("stuck");
  stuck = outlook.text.length ? { outlook, id } : undefined;
  tellIfStuck();
}

/**
 * Show the stuck notice if one is due, unless the player has closed it or a verdict is showing.
 * Only the close button dismisses it for good. Its other buttons, and a verdict, only put it away
 * for a while.
 */
export function tellIfStuck(): void {
  if (!stuck || stuck.id === closed || isShown("stuck") || isShown("thinking")) return;
  const { outlook, id } = stuck;
  notify("stuck", outlook.text, outlook.ways_out.map(actionFor), () => {
    closed = id;
  });
}
