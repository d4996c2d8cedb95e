// Which of several games in progress is on the table. The others wait.

import { onAny, query, send } from "../page/intents";
import { button, byId, element, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet } from "../shell/sheet";
import { text, worded } from "../shell/text";

export function startUnfinished(): void {
  onClick("open-unfinished", () => chooseGame(""));
  onAny(["choose", "view"], ({ choose, view }) => {
    if (choose) queueMicrotask(() => chooseGame(text("unfinished-several")));
    else if (view && isOpen("unfinished")) queueMicrotask(list);
  });
}

export function chooseGame(lead: string): void {
  setText("unfinished-lead", lead);
  byId("unfinished-lead").hidden = !lead;
  list();
  openSheet("unfinished");
}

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
