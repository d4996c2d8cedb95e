// The notices for "Can I still win?": one while waiting, and one with the answer. Also warns the
// player when a hint, review or replay fails.

import { on, send, senderOf } from "../page/intents";
import { cancel } from "../page/questions";
import { tellIfStuck } from "../play/endgame";
import { actionFor } from "../play/ways-out";
import { onClick } from "../shell/dom";
import { notify, warn, withdraw } from "../shell/notices";
import { closeSheets } from "../shell/sheet";
import { message } from "../shell/text";

// The senders whose errors are shown here. Other parts of the page show their own.
const TOLD_OF_FAILURE = ["thinking", "verdict", "notice", "review", "replay"];

/** Connect the "Can I still win?" button, and show the wait, the answer and any error. */
export function startVerdict(): void {
  onClick("ask-verdict", () => {
    closeSheets();
    send({ type: "verdict" });
  });
  on("view", () => withdraw("thinking"));
  on(
    "error",
    (error, intent) => TOLD_OF_FAILURE.includes(senderOf(intent)) && warn("thinking", error),
  );
  on("question", ({ panel }) => {
    if (panel !== "verdict") return;
    notify("thinking", message("verdict-waiting"), [[message("cancel"), () => cancel("verdict")]]);
  });
  on("verdict", ({ text, ways_out }) => {
    if (ways_out.length) withdraw("stuck");
    notify("thinking", text, [...ways_out.map(actionFor), [message("ok"), tellIfStuck]]);
  });
}
