// What appears by itself when it is relevant: Finish game, and the notice of a dead end.

import { latest, onReply, send } from "../bridge/intents";
import type { Outlook, View, WayOut } from "../bridge/protocol";
import { openNewGame } from "../sheets/new-game";
import { byId, onClick } from "../shell/dom";
import { type Action, notify, withdraw } from "../shell/notices";
import { message } from "../shell/text";
import { showText } from "../shell/wording";
import { review } from "./review";

// Quick play asks nothing until it pauses.
const PAUSE_MS = 120;
// Finish game turns into Stop under the pointer.
const DOUBLE_CLICK_MS = 450;

const finish = byId("finish");
let deadEnd = false;
/** The deal whose dead end the player has waved away, for as long as it stays one. */
let closedFor: number | undefined;

export function startOffers(): void {
  let before: View | undefined;
  let pause = 0;
  let pressed = 0;
  onClick("finish", () => {
    if (performance.now() - pressed < DOUBLE_CLICK_MS) return;
    pressed = performance.now();
    send({ type: latest.view?.playback ? "stop" : "finish" });
  });
  onReply(({ view, outlook }) => {
    if (outlook && !outlook.ways_out.length) closedFor = undefined;
    if (outlook) show(outlook);
    if (!view) return;
    const onward =
      view.deal === before?.deal && view.moves === before.moves + 1 && !before.playback;
    // No move leads out of a dead end, so its notice does not blink at each one.
    if (!onward || view.playback || view.won) show({ can_finish: false, ways_out: [] });
    finish.hidden = !view.can_finish && view.playback !== "finishing";
    showText(finish, view.playback ? message("stop") : message("finish-game"));
    before = view;
    clearTimeout(pause);
    pause = setTimeout(send, PAUSE_MS, { type: "outlook" });
  });
}

function show({ can_finish, ways_out }: Outlook): void {
  finish.hidden = !can_finish;
  const stuck = ways_out.length > 0;
  if (stuck && !deadEnd && closedFor !== latest.view?.deal) {
    notify("dead-end", message("dead-end"), actionsFor(ways_out), () => {
      closedFor = latest.view?.deal;
    });
  }
  if (!stuck) withdraw("dead-end");
  deadEnd = stuck;
}

export function actionsFor(ways: WayOut[]): Action[] {
  const actions: Record<WayOut, Action> = {
    undo: [message("undo"), () => send({ type: "undo_card_move" })],
    restart: [message("restart"), () => send({ type: "restart" })],
    review: [message("review"), () => review()],
    new: [message("new"), openNewGame],
  };
  return ways.map((way) => actions[way]);
}
