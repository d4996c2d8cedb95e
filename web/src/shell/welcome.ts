// The offer of the lesson to a newcomer. It stays, even over a reload, until they answer it or play.
import { latest, on } from "../page/intents";
import { recall, remember } from "../saves/local-storage";
import { learn } from "./menu";
import { notify, withdraw } from "./notices";
import { message } from "./text";

/** Show the welcome on a first visit, or on a later one if it is still unanswered. */
export function welcome(isFirstVisit: boolean): void {
  let isOwed = isFirstVisit || recall("welcome") === true;
  const end = () => {
    if (isOwed) remember("welcome", false);
    isOwed = false;
    withdraw("welcome");
  };
  if (!isOwed || latest.view?.moves) {
    end();
    return;
  }
  remember("welcome", true);
  notify("welcome", message("welcome"), [[message("learn"), learn]], end);
  on("view", (view, { type }) => (view.moves || type === "lesson") && end());
}
