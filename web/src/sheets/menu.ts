import { byId, onClick } from "../dom";
import { latest } from "../engine";
import { openSheet } from "./sheet";

export function openHelp(): void {
  openSheet("help");
}

export function startMenu(): void {
  onClick("open-menu", () => {
    const { won, moves, scene } = latest.view ?? {};
    byId("ask-verdict").hidden = Boolean(won || scene);
    byId("open-review").hidden = Boolean(won || scene || !moves);
    openSheet("menu");
  });
  onClick("open-help", openHelp);
}
