import { openHelp } from "../help/help";
import { on, send } from "../page/intents";
import { browserKind } from "./device";
import { byId, onClick, root } from "./dom";
import { closeSheets, openSheet } from "./sheet";
import { message } from "./text";
import { showText } from "./wording";

export function learn(): void {
  closeSheets();
  send({ type: "lesson" });
}

function openMenu(): void {
  const label = document.fullscreenElement ? message("full-screen-off") : message("full-screen");
  showText(byId("full-screen-label"), label);
  // An iPad leaves full screen at any drag downward, such as that of a card.
  byId("full-screen").hidden = !document.fullscreenEnabled || browserKind() === "iphone";
  openSheet("menu");
}

function toggleFullScreen(): void {
  closeSheets();
  void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
}

export function startMenu(): void {
  onClick("open-menu", openMenu);
  onClick("full-screen", toggleFullScreen);
  onClick("open-help", openHelp);
  onClick("learn", learn);
  on("view", (view) => {
    byId("open-chances").toggleAttribute("hidden", !view.can_ask);
    byId("ask-verdict").toggleAttribute("hidden", !view.can_ask);
    byId("open-review").toggleAttribute("hidden", !view.can_review);
    byId("open-unfinished").toggleAttribute("hidden", !view.can_switch);
  });
}
