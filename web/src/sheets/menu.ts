import { onReply } from "../bridge/intents";
import { byId, onClick } from "../shell/dom";
import { openSheet } from "./sheet";

export function openHelp(): void {
  openSheet("help");
}

export function startMenu(): void {
  onClick("open-menu", () => openSheet("menu"));
  onClick("open-help", openHelp);
  onReply(({ view }) => {
    if (!view) return;
    byId("ask-verdict").toggleAttribute("hidden", !view.can_ask_verdict);
    byId("open-review").toggleAttribute("hidden", !view.can_review);
    byId("open-unfinished").toggleAttribute("hidden", !view.can_switch);
  });
}
