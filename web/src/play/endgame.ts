// What appears by itself when it is relevant: Finish game, and the notice that a game is stuck.

import { openNewGame } from "../deals/new-game";
import { latest, on, send } from "../page/intents";
import type { Outlook, View, WayOut } from "../page/protocol";
import { review } from "../review/review";
import { byId, onClick } from "../shell/dom";
import { type Action, isShown, notify, withdraw } from "../shell/notices";
import { currentSheet, onSheetChange } from "../shell/slips";
import { message } from "../shell/text";
import { showText } from "../shell/wording";

// Quick play asks nothing until it pauses.
const PAUSE_MS = 120;
// Finish game turns into Stop under the pointer.
const DOUBLE_CLICK_MS = 450;

const finish = byId("finish");
/** The notice that the table calls for, and the one that the player has waved away. */
let stuck: { outlook: Outlook; id: string } | undefined;
let closed: string | undefined;

export function startOffers(): void {
  let before: View | undefined;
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
    // No move makes a lost game winnable, so its notice does not blink at each one.
    if (!onward || view.mode || view.won) show({ can_finish: false, text: [], ways_out: [] });
    finish.toggleAttribute("hidden", !view.can_finish && view.mode !== "finishing");
    showText(finish, view.mode ? message("stop") : message("finish-game"));
    before = view;
    clearTimeout(pause);
    pause = setTimeout(send, PAUSE_MS, { type: "outlook" });
  });
}

function show(outlook: Outlook): void {
  finish.hidden = !outlook.can_finish;
  const id = `${latest.view?.deal} ${outlook.text[0]?.id}`;
  if (id !== stuck?.id) withdraw("stuck");
  stuck = outlook.text.length ? { outlook, id } : undefined;
  tellIfStuck();
}

/** Its own buttons, and a verdict, only put the notice away for a while. */
export function tellIfStuck(): void {
  if (!stuck || stuck.id === closed || isShown("stuck") || isShown("thinking")) return;
  const { outlook, id } = stuck;
  notify("stuck", outlook.text, actionsFor(outlook.ways_out), () => {
    closed = id;
  });
}

export function actionsFor(ways: WayOut[]): Action[] {
  const actions: Record<WayOut, Action> = {
    undo: [message("undo"), () => send({ type: "undo_card_move" })],
    restart: [message("restart"), () => send({ type: "restart" })],
    review: [message("review"), () => review()],
    new: [message("new"), openNewGame],
    again: [message("deal-again"), () => send({ type: "deal_again" })],
  };
  return ways.map((way) => actions[way]);
}
