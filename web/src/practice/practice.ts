// Practice: its first page, and where the keyboard's focus goes in a puzzle.

import { on, query, send } from "../page/intents";
import type { HabitRow, Intent } from "../page/protocol";
import { placeButtons } from "../play/table/places";
import { button, byId, element, onClick, root, setText } from "../shell/dom";
import { withWords } from "../shell/language";
import { closeSheets, openSheet } from "../shell/sheet";
import { worded } from "../shell/text";

/** Close the first page, and ask Python for a puzzle. */
function begin(intent: Intent): void {
  closeSheets();
  send(intent);
}

/** Fill Practice's first page, and open it. */
function openPractice(): void {
  const overview = query({ type: "practice_overview" });
  if (!overview) return;
  setText("rating", String(overview.rating));
  setText("practice-due", worded(overview.due));
  byId("last-puzzle").hidden = !overview.has_last;
  byId("habit-list").replaceChildren(...overview.habits.map(habitButton));
  openSheet("practice");
}

/** Return the button that starts puzzles on one habit. */
function habitButton({ habit, name, gain, about, record }: HabitRow): HTMLElement {
  const made = button("", () => begin({ type: "practise", habit }));
  const heading = element("b", "", worded(name), " ", element("span", "gain", worded(gain)));
  made.append(heading, element("small", "", worded(about)), element("em", "", worded(record)));
  return made;
}

/** Connect Practice's first page, and move a keyboard user's focus as a puzzle goes on. */
export function startPractice(): void {
  let wasSolved = false;
  onClick("open-practice", withWords(openPractice));
  onClick("start-practice", () => begin({ type: "practise" }));
  onClick("last-puzzle", () => begin({ type: "last_puzzle" }));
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
