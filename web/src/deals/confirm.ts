import { on, query, type Reply, send } from "../page/intents";
import type { Intent } from "../page/protocol";
import { byId, setText } from "../shell/dom";
import { isOpen, openSheet } from "../shell/sheet";
import { worded } from "../shell/text";

let settle: ((leave: boolean) => void) | undefined;

type Leaving = Extract<Intent, { type: "link" | "replay" | "play_on" | "play_daily" }>;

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

function showCost(): void {
  const cost = query({ type: "leaving" });
  setText("confirm-cost", worded(cost?.text));
  setText("confirm-yes", worded(cost?.button));
}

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
