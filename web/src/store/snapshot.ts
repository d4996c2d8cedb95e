// The last table seen, so that a return visit can be painted before Python has started.
import { latest } from "../bridge/intents";
import type { Reply } from "../bridge/protocol";
import { recall, remember } from "./local-storage";

export function recallSnapshot(): Reply {
  const { view, settings } = recall<Reply>("snapshot") ?? {};
  // Format 1's release kept its words in the view, where this one has messages.
  return { view: typeof view?.title === "object" ? view : undefined, settings };
}

export function takeSnapshot(): void {
  remember("snapshot", latest.view?.playback ? { settings: latest.settings } : latest);
}
