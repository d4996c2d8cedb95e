// The long questions: a notice while they are worked out, and then the verdict or the failure.

import { onReply, send, topicOf } from "../bridge/intents";
import { closeSheets } from "../sheets/sheet";
import { onClick } from "../shell/dom";
import { notify, warn, withdraw } from "../shell/notices";
import { text, worded } from "../shell/text";
import { actionsFor } from "./offers";
import { neverMind } from "./questions";

// The New sheet and a link speak for themselves.
const TOLD_OF_FAILURE = ["hint", "finish", "verdict", "review", "replay"];

export function startLongQuestions(): void {
  onClick("ask-verdict", () => {
    closeSheets();
    send({ type: "verdict" });
  });
  onReply(({ view, question, verdict, error }, intent) => {
    if (view) withdraw("thinking");
    if (error && TOLD_OF_FAILURE.includes(topicOf(intent))) warn("thinking", worded(error));
    if (question?.deep) {
      const { topic } = question;
      const waiting = topic === "review" ? text("review-waiting") : text("verdict-waiting");
      notify("thinking", waiting, { [text("cancel")]: () => neverMind(topic) });
    }
    if (verdict) {
      if (verdict.ways_out.length) withdraw("dead-end");
      const actions = { ...actionsFor(verdict.ways_out), [text("ok")]: () => {} };
      notify("thinking", worded(verdict.text), actions);
    }
  });
}
