// The sheet for choosing which of several games in progress is on the table. The others wait.

import { onAny, query, send } from "../page/intents";
import { button, byId, element, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet } from "../shell/sheet";
import { text, worded } from "../shell/text";

/** Open the sheet from the Menu or when Python asks for a choice, and keep its list up to date. */
export function startUnfinished(): void {
  onClick("open-unfinished", () => chooseGame(""));
  onAny(["choose", "view"], ({ choose, view }) => {
    if (choose) queueMicrotask(() => chooseGame(text("unfinished-several")));
    else if (view && isOpen("unfinished")) queueMicrotask(list);
  });
}

/** Open the list of games in progress, with `lead` as a sentence above it unless that is empty. */
export function chooseGame(lead: string): void {
  setText("unfinished-lead", lead);
  byId("unfinished-lead").hidden = !lead;
  list();
  openSheet("unfinished");
}

/** Draw a button for each game in progress, which brings that game to the table. */
function list(): void {
  const unfinished = query({ type: "unfinished" }) ?? [];
  const buttons = unfinished.map(({ id, title, detail, on_table }) => {
    const made = button("", () => {
      closeSheets();
      send({ type: "switch", game: id });
    });
    const where = on_table ? [element("em", "", text("unfinished-on-table"))] : [];
    made.append(element("span", "", worded(title), element("small", "", worded(detail))), ...where);
    return made;
  });
  byId("unfinished-list").replaceChildren(...buttons);
}
