// What all sheets share. One is open at a time, and opening it never disturbs the game.

import type { Figure } from "../page/protocol";
import { drawPictures } from "../play/table/faces";
import { byId, element } from "./dom";
import { worded } from "./text";
import { fillText } from "./wording";

export function openSheet(id: string): HTMLDialogElement {
  const sheet = byId<HTMLDialogElement>(id);
  closeSheets();
  fillText(sheet);
  drawPictures(sheet);
  sheet.returnValue = "";
  sheet.showModal();
  return sheet;
}

export function isOpen(id: string): boolean {
  return byId<HTMLDialogElement>(id).open;
}

export function closeSheets(): void {
  for (const sheet of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) sheet.close();
}

export function startSheets(): void {
  for (const sheet of document.querySelectorAll("dialog")) {
    // Only a press that began on the backdrop closes it: not a selection dragged out of the sheet.
    let outside = false;
    sheet.addEventListener("pointerdown", ({ target }) => {
      outside = target === sheet;
    });
    // Closing a sheet whose work cannot be stopped would look like calling that work off.
    sheet.addEventListener(
      "cancel",
      (event) => sheet.matches(".working") && event.preventDefault(),
    );
    sheet.addEventListener("click", ({ target }) => {
      if (sheet.matches(".working")) return;
      if (target === sheet ? outside : (target as Element).closest(".close")) sheet.close();
    });
  }
}

export function showMessage(id: string, text: string, bad = false): void {
  byId(id).textContent = text;
  byId(id).classList.toggle("bad", bad);
}

export function showFigures(id: string, figures: Figure[]): void {
  const tile = ([name, value]: Figure) =>
    element("div", "", element("dt", "", worded(name)), element("dd", "", worded(value)));
  byId(id).replaceChildren(...figures.map(tile));
}
