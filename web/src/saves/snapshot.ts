// The last table seen, so that a return visit can be painted before Python has started.
import { latest, type Reply } from "../page/intents";
import { recall, remember } from "./local-storage";

/** Return the view and settings that were last stored, either of which may be missing. */
export function recallSnapshot(): Reply {
  const { view, settings } = recall<Reply>("snapshot") ?? {};
  return { view, settings };
}

/** Store the latest view and settings. The view is left out if it is of a review or other mode. */
export function takeSnapshot(): void {
  remember("snapshot", latest.view?.mode ? { settings: latest.settings } : latest);
}
