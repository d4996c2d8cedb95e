// Practice: its entry in the Menu, and where the keyboard's focus goes in a puzzle.

import { on, send } from "../page/intents";
import { placeButtons } from "../play/table/places";
import { byId, onClick, root } from "../shell/dom";
import { closeSheets } from "../shell/sheet";

/** Connect the Menu's Practice entry, and move a keyboard user's focus as a puzzle goes on. */
export function startPractice(): void {
  let wasSolved = false;
  onClick("open-practice", () => {
    closeSheets();
    send({ type: "practise" });
  });
  on("view", (view) => root.toggleAttribute("data-puzzle", view.mode === "puzzle"));
  on("advice", ({ actions }) => {
    const [isSolved, buttons] = [actions.includes("next_puzzle"), byId("coach-actions")];
    const isLeft = actions.at(-1) === "leave_practice" && buttons.contains(document.activeElement);
    if (!root.hasAttribute("data-pointing")) {
      if (isSolved && !wasSolved) (buttons.lastElementChild as HTMLElement).focus();
      // Take the focus off the buttons, or a Space meant for the stock would end the practice.
      else if (isLeft) placeButtons.get("stock")?.focus();
    }
    wasSolved = isSolved;
  });
}
