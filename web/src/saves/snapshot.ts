// The last table seen, so that a return visit can be painted before Python has started.
import { latest, type Reply } from "../page/intents";
import { recall, remember } from "./local-storage";

export function recallSnapshot(): Reply {
  const { view, settings } = recall<Reply>("snapshot") ?? {};
  return { view, settings };
}

export function takeSnapshot(): void {
  remember("snapshot", latest.view?.mode ? { settings: latest.settings } : latest);
}
