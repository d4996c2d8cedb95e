// The last table seen, so that a return visit can be painted before Python has started.
import { latest } from "../engine";
import type { Reply } from "../protocol";
import { recall, remember } from "./local";

export function recallSnapshot(): Reply {
  const { view, settings } = recall<Reply>("snapshot") ?? {};
  return { view, settings };
}

export function takeSnapshot(): void {
  remember("snapshot", latest.view?.scene ? { settings: latest.settings } : latest);
}
