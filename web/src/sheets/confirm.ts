import { byId, setText } from "../dom";
import { latest } from "../engine";
import { openSheet } from "./sheet";

let settle: ((leave: boolean) => void) | undefined;

/** Ask before a game in progress is left for another. */
export function confirmLeaving(reason: string, yes: string): Promise<boolean> {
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
