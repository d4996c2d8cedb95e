// The buttons that lead on from a game that has ended, or that can no longer be won.
import { sendLeaving } from "../deals/confirm";
import { openNewGame } from "../deals/new-game";
import { openShare } from "../deals/share";
import { send } from "../page/intents";
import type { WayOut } from "../page/protocol";
import { review } from "../review/review";
import type { Action } from "../shell/notices";
import { message } from "../shell/text";

/** Return the label of the button for a way out, and what pressing it does. */
export function actionFor(way: WayOut): Action {
  const actions: Record<WayOut, Action> = {
    undo: [message("undo"), () => send({ type: "undo_card_move" })],
    restart: [message("restart"), () => send({ type: "restart" })],
    review: [message("review"), () => review()],
    share: [message("share"), () => openShare()],
    new: [message("new-title"), openNewGame],
    again: [message("deal-again"), () => send({ type: "deal_again" })],
    daily: [message("ending-daily"), () => sendLeaving({ type: "play_daily", confirmed: true })],
    back: [message("lesson-back"), () => send({ type: "leave_lesson" })],
  };
  return actions[way];
}
