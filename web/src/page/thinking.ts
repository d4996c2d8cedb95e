// Says that a hint is being worked out, if that takes long enough to notice, and offers to cancel it.

import { byId, onClick } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { message } from "../shell/text";
import { fillText } from "../shell/wording";
import { onEach } from "./intents";
import { cancel, isWaiting } from "./questions";

const NOTICED_MS = 150;

const note = byId("thinking");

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

function show(): void {
  fillText(note);
  note.hidden = false;
  announceAlso(message("thinking"), true);
}
