// The last table seen, so that a return visit can be painted before Python has started.
import { latest } from "../bridge/intents";
import type { Reply } from "../bridge/protocol";
import { recall, remember } from "./local-storage";

export function recallSnapshot(): Reply {
  const { view, settings } = recall<Reply>("snapshot") ?? {};
  return { view, settings };
}

export function takeSnapshot(): void {
  remember("snapshot", latest.view?.playback ? { settings: latest.settings } : latest);
}
