// Makes the browser's Back close a sheet, a review or a puzzle before it leaves the page.
//
// The history is kept one entry deeper for each thing that is open over the game. Suppose that a
// review is open, with Settings over it: that is two entries. Back then finds the history one entry
// short, and closes Settings. If the player closes it themselves, the page steps back to match.
import { latest, on, send } from "../page/intents";
import { currentSheet, onSheetChange } from "./slips";

/** The page has asked the browser to step back, and that has not happened yet. */
let isStepping = false;
let timer = 0;

/** Keep the history in step with what is open, and close things when the player goes back. */
export function startBackButton(): void {
  // One sheet often gives way to another at once, and that should cost the history nothing.
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(matchHistory);
  };
  onSheetChange(soon);
  on("view", () => entries() !== layers() && soon());
  addEventListener("popstate", () => {
    // Following a link to a deal raises this event too.
    if (!isStepping && !location.hash) {
      for (let extra = layers() - entries(); extra > 0; extra--) closeTopLayer();
    }
    isStepping = false;
    soon();
  });
  soon();
}

/** Return how many entries the page has added to the history, up to the current one. */
const entries = (): number => history.state?.layers ?? 0;

/** Return the open sheet, unless it only says that the game is in another window. */
const closableSheet = () => (currentSheet()?.id === "elsewhere" ? null : currentSheet());

/** Return how many things are open over the game. A finish that is playing out ends by itself. */
function layers(): number {
  const modes = latest.view?.mode === "finishing" ? 0 : (latest.view?.depth ?? 0);
  return modes + (closableSheet() ? 1 : 0);
}

/** Close the open sheet, unless it is at work, or else the review or puzzle on the table. */
function closeTopLayer(): void {
  const sheet = closableSheet() as HTMLDialogElement | null;
  if (!sheet) send({ type: "stop" });
  else if (!sheet.matches(".working")) sheet.close();
}

/** Add entries to the history, or step back over them, until there is one for each layer. */
function matchHistory(): void {
  if (isStepping || location.hash) return;
  while (entries() < layers()) history.pushState({ layers: entries() + 1 }, "");
  isStepping = entries() > layers();
  if (isStepping) history.go(layers() - entries());
}
