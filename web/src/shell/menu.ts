// The Menu sheet. Most of its entries are connected by the parts of the page that they open.
import { openHelp } from "../help/help";
import { latest, on, send } from "../page/intents";
import { browserKind } from "./device";
import { byId, onClick, root } from "./dom";
import { withWords } from "./language";
import { closeSheets, openSheet } from "./sheet";
import { message } from "./text";
import { showText } from "./wording";

const sound = byId<HTMLInputElement>("sound");

/** Close any sheet, and start the lesson that teaches the game. */
export function learn(): void {
  closeSheets();
  send({ type: "lesson" });
}

/** Open the Menu, with its full-screen entry labelled, or hidden where that does not work. */
function openMenu(): void {
  const label = document.fullscreenElement ? message("full-screen-off") : message("full-screen");
  showText(byId("full-screen-label"), label);
  // An iPad leaves full screen at any drag downward, such as that of a card.
  byId("full-screen").hidden = !document.fullscreenEnabled || browserKind() === "iphone";
  sound.checked = latest.settings?.sounds ?? false;
  openSheet("menu");
}

/** Close the Menu, and enter or leave full screen. */
function toggleFullScreen(): void {
  closeSheets();
  void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
}

/** Connect the Menu, and show only the entries that apply to each view. */
export function startMenu(): void {
  onClick("open-menu", openMenu);
  onClick("full-screen", toggleFullScreen);
  onClick("open-help", withWords(openHelp));
  onClick("learn", learn);
  sound.addEventListener("change", () =>
    send({ type: "settings", changes: { sounds: sound.checked } }),
  );
  on("view", (view) => {
    byId("open-chances").toggleAttribute("hidden", !view.can_ask);
    byId("ask-verdict").toggleAttribute("hidden", !view.can_ask);
    byId("open-review").toggleAttribute("hidden", !view.can_review);
    byId("open-unfinished").toggleAttribute("hidden", !view.can_switch);
  });
}
