// The sheet that asks the player before a game in progress is left for another.
import { on, query, type Reply, send } from "../page/intents";
import type { Intent } from "../page/protocol";
import { byId, setText } from "../shell/dom";
import { isOpen, openSheet } from "../shell/sheet";
import { worded } from "../shell/text";

/** Answers the question that was last asked, so that a new question can first say no to it. */
let settle: ((leave: boolean) => void) | undefined;

/** An intent that may replace the game on the table. */
type Leaving = Extract<Intent, { type: "link" | "replay" | "try_again" | "play_daily" }>;

/** Keep the open sheet up to date, and resend any intent that had to wait for a search. */
export function startConfirm(): void {
  // The player has come back from playing in another tab.
  on("view", () => isOpen("confirm") && queueMicrotask(showCost));
  on("again", (again) => queueMicrotask(() => sendLeaving(again as Leaving)));
}

/** Send an intent that changes games, asking first if one in progress would be left. */
export async function sendLeaving(intent: Leaving): Promise<Reply> {
  const reply = send(intent);
  const leave = reply.proposal && (await confirmLeaving(worded(reply.proposal)));
  return leave ? send({ ...intent, confirmed: true }) : reply;
}

/** Show what leaving the current game would cost, and label the button that agrees to it. */
function showCost(): void {
  const cost = query({ type: "leaving" });
  setText("confirm-cost", worded(cost?.text));
  setText("confirm-yes", worded(cost?.button));
}

/** Open the sheet with this reason, and return whether the player agrees to leave the game. */
function confirmLeaving(reason: string): Promise<boolean> {
  settle?.(false);
  setText("confirm-reason", reason);
  showCost();
  const sheet = openSheet("confirm");
  return new Promise((resolve) => {
    settle = resolve;
    sheet.onclose = () => sheet.open || resolve(false);
    byId("confirm-yes").onclick = () => {
      resolve(true);
      sheet.close();
    };
  });
}
