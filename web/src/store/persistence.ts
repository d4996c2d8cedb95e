// Once there is a finished game to lose, ask the browser not to evict the saves.

import { warn } from "../shell/notices";
import { message } from "../shell/text";
import { recall, remember } from "./local-storage";

export function protectSaves(): void {
  if (recall("asked-to-persist")) return;
  remember("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
  const iPad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  const installed = matchMedia("(display-mode: standalone)").matches;
  if ((iPad || /iPhone|iPad/.test(navigator.userAgent)) && !installed) {
    warn("install", message("install-to-keep"));
  }
}
