// The long questions: a notice while they are worked out, and then the verdict or the failure.

import { latest, onReply, send } from "../bridge/intents";
import type { Topic } from "../bridge/protocol";
import { closeSheets } from "../sheets/sheet";
import { onClick } from "../shell/dom";
import { notify, warn, withdraw } from "../shell/notices";
import { waysOut } from "./offers";
import { neverMind } from "./questions";

const WHILE_WAITING: Partial<Record<Topic, string>> = {
  verdict: "Looking at the hidden cards…",
  review: "Going over the game…",
};
// A failed outlook was not asked for, and the New sheet speaks for a deal.
const TOLD_OF_FAILURE = ["hint", "finish", "verdict", "review", "replay"];

export function startLongQuestions(): void {
  onClick("ask-verdict", () => {
    closeSheets();
    send({ type: "verdict" });
  });
  onReply(({ view, question, verdict, error }, intent) => {
    const topic = intent.type === "answer" ? intent.topic : intent.type;
    if (view) withdraw("thinking");
    if (error && TOLD_OF_FAILURE.includes(topic)) warn("thinking", `That did not work: ${error}.`);
    const text = question && WHILE_WAITING[question.topic];
    if (text) notify("thinking", text, { Cancel: () => neverMind(question.topic) });
    if (verdict) {
      if (verdict.lost) withdraw("dead-end");
      const { Undo, Review } = waysOut();
      const ways = latest.view?.moves ? { Undo, Review } : undefined;
      notify("thinking", verdict.text, { ...(verdict.lost && ways), OK: () => {} });
    }
  });
}
