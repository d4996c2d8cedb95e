// The Share sheet, which shows text and a link for a game, and copies or sends them.
import { on, send } from "../page/intents";
import type { Entry, Sharing } from "../page/protocol";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { isOpen, openSheet, showMessage } from "../shell/sheet";
import { message, text, worded } from "../shell/text";

const form = byId<HTMLFormElement>("share-form");
const box = byId<HTMLTextAreaElement>("share-text");
/** Return whether to use the system's share menu, which is only done on a touch screen. */
const hasShareMenu = () => Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
/** The things that can be shared about the game, each with its name, text and link. */
let sharings: Sharing[] = [];

/** Connect the sheet's controls, and update its text when Python sends a new version. */
export function startShare(): void {
  onClick("share", () => openShare());
  form.addEventListener("input", show);
  // The text may be sent again, since the par for a win can be worked out after the sheet opens.
  on("sharings", (given) => {
    sharings = given;
    if (isOpen("sharing")) show();
  });
  onClick("send", () => {
    // The promise is also rejected when the player changes their mind, so that is no error.
    if (hasShareMenu()) navigator.share({ text: box.value }).catch(() => {});
    else void copy();
  });
}

/** Open the Share sheet for a finished game from the log or, given none, for the current game. */
export function openShare(entry?: Entry): void {
  if (!send({ type: "share", entry }).sharings) return;
  const label = message("share-what");
  const values = sharings.map((_, at) => at);
  const kinds = drawControl({
    name: "what",
    label,
    values,
    labels: sharings.map(({ name }) => name),
  });
  byId("share-kinds").replaceChildren(...(sharings[1] ? [kinds] : []));
  setValues(form, { what: 0 });
  setText("send", hasShareMenu() ? text("share") : text("share-copy"));
  openSheet("sharing");
  show();
}

/** Show the selected text with its link. Where there is no share menu, copy it straight away. */
function show(): void {
  const { lines = [], link = "" } = sharings[Number(valuesOf(form).what ?? 0)] ?? {};
  box.value = [...lines.map(worded), location.origin + location.pathname + link].join("\n");
  showMessage("share-message", "");
  if (!hasShareMenu()) void copy();
}

/** Copy the text to the clipboard. If that is refused, select it for the player to copy. */
async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(box.value);
    showMessage("share-message", text("share-copied"));
  } catch {
    box.select();
  }
}
