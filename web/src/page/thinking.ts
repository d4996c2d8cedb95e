// Shows "Thinking…" with a Cancel button while a hint is being worked out, if that takes long
// enough to notice.

import { byId, onClick } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { message } from "../shell/text";
import { fillText } from "../shell/wording";
import { onEach } from "./intents";
import { cancel, isWaiting } from "./questions";

const NOTICED_MS = 150;

const note = byId("thinking");

/** After each reply from Python, hide the notice or start the wait before showing it. */
export function startThinking(): void {
  let timer: number | undefined;
  onClick("stop-thinking", () => cancel("thinking"));
  onEach(() => {
    if (isWaiting("thinking")) timer ??= setTimeout(show, NOTICED_MS);
    else if (timer !== undefined) {
      clearTimeout(timer);
      timer = undefined;
      note.hidden = true;
    }
  });
}

/** Show the notice, and announce it to a screen reader. */
function show(): void {
  fillText(note);
  note.hidden = false;
  announceAlso(message("thinking"), true);
}
