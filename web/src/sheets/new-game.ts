import { neverMind } from "../advice/questions";
import { on, onAny, query, send, senderOf } from "../bridge/intents";
import type { Intent } from "../bridge/protocol";
import { today } from "../shell/clock";
import { byId, onClick, setText } from "../shell/dom";
import { decoded } from "../shell/links";
import { text, worded } from "../shell/text";
import { drawControl, setValues, valuesOf } from "./controls";
import { closeSheets, isOpen, openSheet, showMessage } from "./sheet";

const form = byId<HTMLFormElement>("new-game-form");
const typed = byId<HTMLInputElement>("typed-deal");
const say = (words: string, bad = false) => showMessage("new-game-message", words, bad);

export function startNewGame(): void {
  onClick("open-new", openNewGame);
  onClick("restart", () => {
    closeSheets();
    send({ type: "restart" });
  });
  for (const draw of [1, 3]) {
    onClick(`casino-${draw}`, () => {
      closeSheets();
      send({ type: "casino", draw });
    });
  }
  form.addEventListener("input", ({ target }) => {
    // Whatever is being looked for is no longer what the sheet says.
    neverMind("deal");
    say("");
    // A deal is either named or looked for.
    if (target === typed) setValues(form, { kind: "random" });
    else if (valuesOf(form).kind !== "random") typed.value = "";
    preview();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "deal", ...asItStands() });
  });
  on("graded", () => isOpen("new-game") && queueMicrotask(preview));
  byId("new-game").addEventListener("close", () => neverMind("deal"));
  onAny(
    ["error", "questions", "view", "nearest"],
    ({ error, questions, view, nearest }, intent) => {
      const sender = senderOf(intent);
      // Another tab has changed the game, so no deal that was asked for will come.
      if (sender === "open") say("");
      if (view && isOpen("new-game")) queueMicrotask(preview);
      if (sender !== "deal") return;
      if (questions) say(text("new-searching"));
      if (error) say(worded(error), true);
      // The message would otherwise cover the box that it is about.
      if (error && typed.value) form.scrollTop = form.scrollHeight;
      if (nearest) setValues(form, { kind: nearest });
      if (view) closeSheets();
    },
  );
}

export function openNewGame(): void {
  const sheet = query({ type: "new_sheet" });
  if (!sheet) return;
  byId("rule-options").replaceChildren(...sheet.options.map(drawControl));
  setValues(form, { ...sheet.rules, kind: sheet.kind });
  typed.value = "";
  byId<HTMLDetailsElement>("new-options").open = false;
  say("");
  preview();
  openSheet("new-game");
  // Not Deal, which a Space meant for the stock would press. Enter deals from here too.
  form.querySelector<HTMLElement>(":checked")?.focus();
}

type Chosen = Omit<Extract<Intent, { type: "deal" }>, "type">;

function asItStands(): Chosen {
  const { kind, ...rules } = valuesOf(form);
  return { kind, rules, typed: decoded(typed.value).normalize("NFKC") } as Chosen;
}

function preview(): void {
  const chosen = asItStands();
  const { note, summary, daily_won = false } = query({ type: "preview", ...chosen }) ?? {};
  const draw = Number(chosen.rules.draw);
  if (chosen.kind === "daily") send({ type: "grade_daily", day: today(), draw });
  byId("daily-won").hidden = !daily_won;
  byId("daily").setAttribute("aria-label", daily_won ? text("new-daily-won") : text("new-daily"));
  setText("new-game-warning", worded(note));
  byId("new-game-warning").hidden = !note?.length;
  byId("rule-options").hidden = chosen.kind === "daily";
  setText("options-summary", worded(summary));
}
