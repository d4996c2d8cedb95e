import { byId, setText } from "../dom";
import { latest, send } from "../engine";
import type { Intent, Reply } from "../protocol";
import { openSheet } from "./sheet";

let settle: ((leave: boolean) => void) | undefined;

type Leaving = Extract<Intent, { type: "link" | "replay" | "play_on" }>;

/** Send an intent that changes games, asking first if one in progress would be left. */
export async function sendLeaving(intent: Leaving, lead: string, yes: string): Promise<Reply> {
  const reply = send(intent);
  const leave = reply.offer && (await confirmLeaving(`${lead} ${reply.offer}.`, yes));
  return leave ? send({ ...intent, confirmed: true }) : reply;
}

function confirmLeaving(reason: string, yes: string): Promise<boolean> {
  settle?.(false);
  const cost = latest.view?.counts ? "will count as lost" : "will be put away";
  setText("confirm-text", `${reason} The game on the table ${cost}.`);
  setText("confirm-yes", yes);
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
