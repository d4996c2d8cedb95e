import { on, send } from "../bridge/intents";
import { byId, onClick } from "../shell/dom";
import { drawHelpPictures } from "./pictures";
import { closeSheets, openSheet } from "./sheet";

export function learn(): void {
  closeSheets();
  send({ type: "lesson" });
}

function openHelp(): void {
  drawHelpPictures();
  openSheet("help");
}

export function startMenu(): void {
  onClick("open-menu", () => openSheet("menu"));
  onClick("open-help", openHelp);
  onClick("learn", learn);
  on("view", (view) => {
    byId("open-chances").toggleAttribute("hidden", !view.can_ask);
    byId("ask-verdict").toggleAttribute("hidden", !view.can_ask);
    byId("open-review").toggleAttribute("hidden", !view.can_review);
    byId("open-unfinished").toggleAttribute("hidden", !view.can_switch);
  });
}
