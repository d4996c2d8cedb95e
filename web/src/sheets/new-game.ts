import { neverMind } from "../advice/questions";
import { latest, onReply, send } from "../bridge/intents";
import type { Rules } from "../bridge/protocol";
import { today } from "../shell/clock";
import { byId, onClick, setText } from "../shell/dom";
import { closeSheets, control, isOpen, openSheet, showMessage } from "./sheet";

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
  form.addEventListener("input", ({ target }) => {
    // Whatever is being looked for is no longer what the sheet says.
    neverMind("deal");
    say("");
    // A deal is either named or looked for.
    if (target === field("typed")) field("kind").value = "random";
    else if (field("kind").value !== "random") field("typed").value = "";
    summarise();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [kind, rules] = [field("kind").value, chosenRules()];
    if (kind === "random") send({ type: "new", rules, typed: field("typed").value });
    else send({ type: "deal", rules, daily: kind === "daily" ? today() : null });
  });
  byId("new-game").addEventListener("close", () => neverMind("deal"));
  onReply(({ error, question, view }, intent) => {
    const topic = intent.type === "answer" ? intent.topic : intent.type;
    // Another tab has changed the game, so no deal that was asked for will come.
    if (topic === "open") say("");
    if (view && isOpen("new-game")) queueMicrotask(summarise);
    if (topic !== "new" && topic !== "deal") return;
    if (question) say("Looking for a deal that can be won…");
    if (error) say(`That cannot be dealt: ${error}.`, true);
    if (view) closeSheets();
  });
}

export function openNewGame(): void {
  const rules = latest.settings?.rules;
  if (!rules) return;
  field("kind").value = latest.settings?.winnable ? "winnable" : "random";
  field("draw").value = String(rules.draw);
  field("passes").value = String(rules.passes ?? 0);
  field("whole-piles").checked = rules.whole_piles;
  field("no-build-on-base").checked = !rules.build_on_base;
  field("typed").value = "";
  byId<HTMLDetailsElement>("new-options").open = false;
  byId("share-field").hidden = true;
  say("");
  summarise();
  openSheet("new-game");
  // Not Deal, which a Space meant for the stock would press. Enter deals from here too.
  form.querySelector<HTMLElement>(":checked")?.focus();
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
  const [rules, typed] = [chosenRules(), field("typed").value];
  const { passes, whole_piles, build_on_base } = rules;
  const daily = field("kind").value === "daily";
  const { preview } = send({ type: "preview", rules, typed, daily, today: today() });
  byId("daily-won").hidden = !preview?.daily_won;
  setText("new-game-warning", preview?.note ?? "");
  byId("new-game-warning").hidden = !preview?.note;
  byId("rule-options").hidden = daily;
  const changed = [passes, whole_piles, !build_on_base].filter(Boolean).length;
  setText("options-summary", changed && !daily ? `${changed} changed` : "");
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
