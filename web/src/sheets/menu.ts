import { onClick } from "../dom";
import { openSheet } from "./sheet";

export function openHelp(): void {
  openSheet("help");
}

export function startMenu(): void {
  onClick("open-menu", () => openSheet("menu"));
  onClick("open-help", openHelp);
}
