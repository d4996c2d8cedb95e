import { on, send } from "../page/intents";
import type { Entry, Sharing } from "../page/protocol";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { isOpen, openSheet, showMessage } from "../shell/sheet";
import { message, text, worded } from "../shell/text";

const form = byId<HTMLFormElement>("share-form");
const box = byId<HTMLTextAreaElement>("share-text");
const hasShareMenu = () => Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;
let sharings: Sharing[] = [];

export function startShare(): void {
  onClick("share", () => openShare());
  form.addEventListener("input", show);
  // A win's par may come later.
  on("sharings", (given) => {
    sharings = given;
    if (isOpen("sharing")) show();
  });
  onClick("send", () => {
    // It is also rejected when the player changes their mind.
    if (hasShareMenu()) navigator.share({ text: box.value }).catch(() => {});
    else void copy();
  });
}

/** A game from the log, or else the one on the table. */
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

function show(): void {
  const { lines = [], link = "" } = sharings[Number(valuesOf(form).what ?? 0)] ?? {};
  box.value = [...lines.map(worded), location.origin + location.pathname + link].join("\n");
  showMessage("share-message", "");
  if (!hasShareMenu()) void copy();
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(box.value);
    showMessage("share-message", text("share-copied"));
  } catch {
    box.select();
  }
}
