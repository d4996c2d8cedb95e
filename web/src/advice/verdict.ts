// "Can I still win?", from its wait to its verdict, and the failure of any question.

import { onReply, send, topicOf } from "../bridge/intents";
import { closeSheets } from "../sheets/sheet";
import { onClick } from "../shell/dom";
import { notify, warn, withdraw } from "../shell/notices";
import { message } from "../shell/text";
import { actionsFor, tellIfStuck } from "./offers";
import { neverMind } from "./questions";

// The New sheet and a link speak for themselves.
const TOLD_OF_FAILURE = [
  "hint",
  "finish",
  "verdict",
  "turning_point",
  "review",
  "timeline",
  "daily",
  "replay",
];

export function startVerdict(): void {
  onClick("ask-verdict", () => {
    closeSheets();
    send({ type: "verdict" });
  });
  onReply(({ view, questions, verdict, error }, intent) => {
    if (view) withdraw("thinking");
    if (error && TOLD_OF_FAILURE.includes(topicOf(intent))) warn("thinking", error);
    if (questions?.some(({ topic }) => topic === "verdict")) {
      notify("thinking", message("verdict-waiting"), [
        [message("cancel"), () => neverMind("verdict")],
      ]);
    }
    if (verdict) {
      if (verdict.ways_out.length) withdraw("stuck");
      notify("thinking", verdict.text, [
        ...actionsFor(verdict.ways_out),
        [message("ok"), tellIfStuck],
      ]);
    }
  });
}
