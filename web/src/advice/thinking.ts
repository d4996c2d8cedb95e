// Says that a hint is being worked out, if that takes long enough to notice.

import { onAny, senderOf } from "../bridge/intents";
import { byId } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { message } from "../shell/text";
import { showText } from "../shell/wording";

const NOTICED_MS = 150;

export function startThinking(): void {
  let waiting = 0;
  onAny(["view", "advice", "outlook", "error"], ({ view }, intent) => {
    if (!view && !["hint", "dismiss"].includes(senderOf(intent))) return;
    clearTimeout(waiting);
    show(false);
  });
  onAny(["questions", "view"], ({ questions, view }) => {
    if (view || !questions?.some(({ waiter }) => waiter === "hint")) return;
    clearTimeout(waiting);
    waiting = setTimeout(show, NOTICED_MS, true);
  });
}

function show(thinking: boolean): void {
  const note = byId("thinking");
  if (note.hidden !== thinking) return;
  note.hidden = !thinking;
  showText(note, thinking ? message("thinking") : null);
  if (thinking) announceAlso(message("thinking"), true);
}
