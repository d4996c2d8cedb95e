// The New game sheet, where the player chooses a game, its rules and a kind of deal.
import { latest, on, onAny, query, send, senderOf } from "../page/intents";
import type { Intent, NewSheet } from "../page/protocol";
import { cancel } from "../page/questions";
import { today } from "../shell/clock";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet, showMessage } from "../shell/sheet";
import { text, worded } from "../shell/text";
import { decoded } from "./links";

const form = byId<HTMLFormElement>("new-game-form");
const typed = byId<HTMLInputElement>("typed-deal");
const list = byId<HTMLSelectElement>("variant");
let games: NewSheet["games"] = [];
/**
 * The kind of deal that was chosen. It is remembered while a game without that kind is selected.
 */
let wanted = "";
/** Show a message in the sheet, styled as an error if `bad`. */
const say = (words: string, bad = false) => showMessage("new-game-message", words, bad);

/** Connect the sheet's controls, and show Python's replies to a request for a deal. */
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
    // The choices have changed, so stop any search for a deal that fitted the old ones.
    cancel("deal");
    say("");
    if (target === list) setValues(form, games[list.selectedIndex]?.options ?? {});
    if ((target as HTMLInputElement).name === "kind") wanted = String(valuesOf(form).kind);
    // The player either types a deal or asks for a kind of deal. Each clears the other.
    if (target === typed) wanted = "random";
    else if (wanted !== "random") typed.value = "";
    preview();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "deal", ...asItStands() });
  });
  on("graded", () => isOpen("new-game") && queueMicrotask(preview));
  byId("new-game").addEventListener("close", () => cancel("deal"));
  onAny(["error", "question", "view", "nearest"], ({ error, question, view, nearest }, intent) => {
    const sender = senderOf(intent);
    // Another tab has changed the game, so no deal that was asked for will come.
    if (sender === "open") say("");
    if (view && isOpen("new-game")) queueMicrotask(preview);
    if (sender !== "deal") return;
    if (question) say(text("new-searching"));
    if (error) say(worded(error), true);
    // The message would otherwise cover the box that it is about.
    if (error && typed.value) form.scrollTop = form.scrollHeight;
    if (nearest) {
      wanted = nearest;
      setValues(form, { kind: nearest });
    }
    if (view) closeSheets();
  });
}

/** Fill the sheet with Python's starting choices, and open it. */
export function openNewGame(): void {
  // Leave any puzzle first, since the sheet is about the game that is waiting under it.
  if (latest.view?.mode === "puzzle") send({ type: "stop" });
  const sheet = query({ type: "new_sheet" });
  if (!sheet) return;
  ({ games, kind: wanted } = sheet);
  list.replaceChildren(...games.map((game) => new Option(worded(game.listed), game.variant)));
  list.value = String(sheet.rules.variant);
  byId("rule-options").replaceChildren(...sheet.options.map(drawControl));
  setValues(form, sheet.rules);
  typed.value = "";
  byId<HTMLDetailsElement>("new-options").open = false;
  say("");
  preview();
  openSheet("new-game");
  // Do not focus Deal, which a Space meant for the stock would press. Enter deals from here too.
  form.querySelector<HTMLElement>(".tiles :checked")?.focus();
}

type Chosen = Omit<Extract<Intent, { type: "deal" }>, "type">;

/** Return what the form now holds: the kind of deal, the rules and any typed deal. */
function asItStands(): Chosen {
  const { kind: _, ...options } = valuesOf(form);
  const rules = { ...options, variant: list.value };
  return { kind: wanted, rules, typed: decoded(typed.value).normalize("NFKC") } as Chosen;
}

/** Update the sheet's descriptions, warning and available options to fit the current choices. */
function preview(): void {
  const chosen = asItStands();
  const shown = query({ type: "preview", ...chosen });
  if (!shown) return;
  const { draws, kinds, kind, note, summary, daily_won } = shown;
  setText("game-name", worded(games[list.selectedIndex]?.name));
  setText("about-game", worded(games[list.selectedIndex]?.note));
  for (const [at, line] of form.querySelectorAll(".tiles small").entries()) {
    line.textContent = worded(draws[at]);
  }
  for (const input of form.querySelectorAll<HTMLInputElement>("[name=kind]")) {
    input.parentElement?.toggleAttribute("hidden", !kinds.includes(JSON.parse(input.value)));
  }
  byId("new-calendar").hidden = !kinds.includes("daily");
  byId("casino").hidden = !shown.has_casino;
  setValues(form, { kind });
  const draw = Number(chosen.rules.draw);
  if (kind === "daily") send({ type: "grade_daily", day: today(), draw });
  byId("daily-won").hidden = !daily_won;
  byId("daily").setAttribute("aria-label", daily_won ? text("new-daily-won") : text("new-daily"));
  setText("new-game-warning", worded(note));
  byId("new-game-warning").hidden = !note.length;
  byId("rule-options").hidden = kind === "daily";
  setText("options-summary", worded(summary));
}
