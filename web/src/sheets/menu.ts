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
    const { won, moves, scene, waiting } = view;
    byId("ask-verdict").toggleAttribute("hidden", Boolean(won || scene));
    byId("open-review").toggleAttribute("hidden", Boolean(won || scene || !moves));
    byId("open-unfinished").toggleAttribute("hidden", !waiting);
  });
}
