// Says that a hint is being worked out, if that takes long enough to notice.

import { onReply, topicOf } from "../bridge/intents";
import { byId } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { message, text } from "../shell/text";
import { showText } from "../shell/wording";

const NOTICED_MS = 150;
const WAITED_FOR = ["hint", "finish"];

export function startThinking(): void {
  let waiting = 0;
  onReply(({ questions, view }, intent) => {
    const answered = intent.type === "answer" && WAITED_FOR.includes(topicOf(intent));
    if (view || answered || intent.type === "dismiss") {
      clearTimeout(waiting);
      show(false);
    }
    if (!view && questions?.some(({ topic }) => WAITED_FOR.includes(topic))) {
      clearTimeout(waiting);
      waiting = setTimeout(show, NOTICED_MS, true);
    }
  });
}

function show(thinking: boolean): void {
  const note = byId("thinking");
  if (note.hidden !== thinking) return;
  note.hidden = !thinking;
  showText(note, thinking ? message("thinking") : null);
  if (thinking) announceAlso(text("thinking"), true);
}
