// What all sheets share. A sheet is a modal dialog, such as Settings or Help. One is open at a
// time, and opening it never disturbs the game.

import type { Figure } from "../page/protocol";
import { drawPictures } from "../play/table/faces";
import { byId, element } from "./dom";
import { worded } from "./text";
import { fillText } from "./wording";

/** Close any open sheet, then fill in the text and pictures of this one, open it and return it. */
export function openSheet(id: string): HTMLDialogElement {
  const sheet = byId<HTMLDialogElement>(id);
  closeSheets();
  fillText(sheet);
  drawPictures(sheet);
  sheet.returnValue = "";
  sheet.showModal();
  return sheet;
}

/** Return whether the sheet with this id is open. */
export function isOpen(id: string): boolean {
  return byId<HTMLDialogElement>(id).open;
}

/** Close every open sheet. */
export function closeSheets(): void {
  for (const sheet of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) sheet.close();
}

/** Let each sheet be closed by its close button or its backdrop, unless it is marked as working. */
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

/** Put text in the element with this id, styled as an error if `bad`. */
export function showMessage(id: string, text: string, bad = false): void {
  byId(id).textContent = text;
  byId(id).classList.toggle("bad", bad);
}

/** Fill the list with this id with a tile for each figure, showing its name and its value. */
export function showFigures(id: string, figures: Figure[]): void {
  const tile = ([name, value]: Figure) =>
    element("div", "", element("dt", "", worded(name)), element("dd", "", worded(value)));
  byId(id).replaceChildren(...figures.map(tile));
}
