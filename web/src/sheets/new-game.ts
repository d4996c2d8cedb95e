import { byId, onClick, setText } from "../dom";
import { latest, send } from "../engine";
import type { Rules } from "../protocol";
import { closeSheets, control, openSheet, showMessage } from "./sheet";

const form = byId<HTMLFormElement>("new-game-form");
const field = (name: string) => control(form, name);
const say = (text: string, bad = false) => showMessage("new-game-message", text, bad);

export function startNewGame(): void {
  onClick("open-new", openNewGame);
  onClick("share", share);
  onClick("restart", () => {
    closeSheets();
    send({ type: "restart" });
  });
  form.addEventListener("input", summarise);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { error } = send({ type: "new", rules: chosenRules(), typed: field("typed").value });
    if (error) say(`That cannot be dealt: ${error}.`, true);
    else closeSheets();
  });
}

export function openNewGame(): void {
  const rules = latest.settings?.rules;
  if (!rules) return;
  field("draw").value = String(rules.draw);
  field("passes").value = String(rules.passes ?? "");
  field("whole-piles").checked = rules.whole_piles;
  field("no-build-on-base").checked = !rules.build_on_base;
  field("typed").value = "";
  byId<HTMLDetailsElement>("new-options").open = false;
  byId("share-field").hidden = true;
  byId("new-game-warning").hidden = !latest.view?.counts;
  summarise();
  openSheet("new-game");
}

function chosenRules(): Rules {
  return {
    draw: Number(field("draw").value),
    passes: Number(field("passes").value) || null,
    whole_piles: field("whole-piles").checked,
    build_on_base: !field("no-build-on-base").checked,
  };
}

/** Options that are remembered but folded away must not come as a surprise. */
function summarise(): void {
  const { passes, whole_piles, build_on_base } = chosenRules();
  const changed = [passes, whole_piles, !build_on_base].filter(Boolean).length;
  setText("options-summary", changed ? `${changed} changed` : "");
  say("");
}

async function share(): Promise<void> {
  const url = new URL(latest.view?.link ?? "", location.origin + location.pathname).href;
  const shown = byId<HTMLInputElement>("share-link");
  shown.value = url;
  byId("share-field").hidden = false;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) await navigator.share({ url });
    else await navigator.clipboard.writeText(url).then(() => say("Link copied."));
  } catch {
    shown.select();
  }
}
