// "Can I still win?", from its wait to its verdict, and the failure of any question.

import { on, send, senderOf } from "../page/intents";
import { cancel } from "../page/questions";
import { actionsFor, tellIfStuck } from "../play/endgame";
import { onClick } from "../shell/dom";
import { notify, warn, withdraw } from "../shell/notices";
import { closeSheets } from "../shell/sheet";
import { message } from "../shell/text";

// The other parts of the page tell of their own failures.
const TOLD_OF_FAILURE = ["thinking", "verdict", "notice", "review", "replay"];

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
    notify("thinking", text, [...actionsFor(ways_out), [message("ok"), tellIfStuck]]);
  });
}
