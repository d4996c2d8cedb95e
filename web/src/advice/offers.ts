// What appears by itself when it is relevant: Finish game, and the notice of a dead end.

import { latest, onReply, send } from "../bridge/intents";
import type { Outlook, View } from "../bridge/protocol";
import { openNewGame } from "../sheets/new-game";
import { byId, onClick } from "../shell/dom";
import { notify, withdraw } from "../shell/notices";
import { review } from "./review";

// Quick play asks nothing until it pauses.
const PAUSE_MS = 120;
// Finish game turns into Stop under the pointer.
const DOUBLE_CLICK_MS = 450;
const DEAD_END = "Dead end: nothing more can go up or leave the reserve.";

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
    send({ type: latest.view?.scene ? "stop" : "finish" });
  });
  onReply(({ view, outlook }) => {
    if (outlook && !outlook.dead_end) closedFor = undefined;
    if (outlook) show(outlook);
    if (!view) return;
    const onward = view.deal === before?.deal && view.moves === before.moves + 1 && !before.scene;
    // No move leads out of a dead end, and few undo a finish, so neither blinks at each move.
    if (!onward || view.scene || view.won) show({ can_finish: false, dead_end: false });
    if (view.scene === "finishing") finish.hidden = false;
    finish.textContent = view.scene ? "Stop" : "Finish game";
    before = view;
    clearTimeout(pause);
    pause = setTimeout(send, PAUSE_MS, { type: "outlook" });
  });
}

function show({ can_finish, dead_end }: Outlook): void {
  finish.hidden = !can_finish;
  if (dead_end && !deadEnd && closedFor !== latest.view?.deal) {
    const restart = () => void send({ type: "restart" });
    const { Undo, Review } = waysOut();
    const back = latest.view?.moves ? { Undo, Restart: restart } : undefined;
    notify("dead-end", DEAD_END, { ...back, Review, New: openNewGame }, () => {
      closedFor = latest.view?.deal;
    });
  }
  if (!dead_end) withdraw("dead-end");
  deadEnd = dead_end;
}

/** From a lost position. Turning the stock back would change nothing. */
export function waysOut(): Record<"Undo" | "Review", () => void> {
  return { Undo: () => void send({ type: "undo_card_move" }), Review: () => review() };
}
