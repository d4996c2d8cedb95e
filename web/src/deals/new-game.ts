// The New game sheet. The player first chooses what to play, and then sees only that choice's
// options. Python says what the choices come to, and remembers them once Deal is pressed.
import { latest, on, onAny, query, send, senderOf } from "../page/intents";
import type { DailyKind, NewSheet, RuleValues, WhatToPlay } from "../page/protocol";
import { cancel } from "../page/questions";
import { today } from "../shell/clock";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { closeSheets, isOpen, openSheet, showMessage } from "../shell/sheet";
import { text, worded } from "../shell/text";
import { showDailies } from "./calendar";
import { decoded } from "./links";

const form = byId<HTMLFormElement>("new-game-form");
const typed = byId<HTMLInputElement>("typed-deal");
const games = byId<HTMLSelectElement>("variant");
const kinds = byId<HTMLSelectElement>("kind");
/** What Python opened the sheet with, as the player has changed it since. */
let sheet: NewSheet;

/** Show a message in the sheet, styled as an error if `bad`. */
const say = (words: string, bad = false) => showMessage("new-game-message", words, bad);

/** Connect the sheet's controls, and show Python's replies to a request for a deal. */
export function startNewGame(): void {
  onClick("open-new", openNewGame);
  onClick("restart", () => {
    closeSheets();
    send({ type: "restart" });
  });
  onClick("more-options", () => showMoreOptions(true));
  onClick("fewer-options", () => showMoreOptions(false));
  form.addEventListener("input", ({ target }) => {
    // The choices have changed, so stop any search for a deal that fitted the old ones.
    cancel("deal");
    say("");
    takeChange(target as HTMLInputElement | HTMLSelectElement);
    show();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "deal", ...choices() });
  });
  on("graded", () => isOpen("new-game") && queueMicrotask(show));
  byId("new-game").addEventListener("close", () => cancel("deal"));
  onAny(["error", "question", "view", "nearest"], ({ error, question, view, nearest }, intent) => {
    const sender = senderOf(intent);
    // Another tab has changed the game, so no deal that was asked for will come.
    if (sender === "open") say("");
    if (nearest) sheet.remembered[sheet.play].kind = nearest;
    if ((view || nearest) && isOpen("new-game")) queueMicrotask(show);
    if (sender !== "deal") return;
    if (question) say(text("new-searching"));
    if (error) say(worded(error), true);
    if (error && typed.value) showTypedDeal();
    if (view) closeSheets();
  });
}

/** Fill the sheet with Python's starting choices, and open it. */
export function openNewGame(): void {
  // Leave any puzzle first, since the sheet is about the game that is waiting under it.
  if (latest.view?.mode === "puzzle") send({ type: "stop" });
  const given = query({ type: "new_sheet" });
  if (!given) return;
  sheet = given;
  games.replaceChildren(...sheet.games.map((it) => new Option(worded(it.listed), it.variant)));
  byId("rule-options").replaceChildren(...sheet.options.map(drawControl));
  typed.value = "";
  say("");
  showMoreOptions(false);
  show();
  openSheet("new-game");
  // Do not focus Deal, which a Space meant for the stock would press. Enter deals from here too.
  form.querySelector<HTMLElement>(".tabs :checked")?.focus();
}

/** Show the rarer options in place of the main ones, or go back to those. */
function showMoreOptions(more: boolean): void {
  byId("new-main").hidden = more;
  byId("new-options").hidden = !more;
  if (isOpen("new-game")) byId(more ? "fewer-options" : "more-options").focus();
}

/** Bring the box for a typed deal into view, clear of the message about it. */
function showTypedDeal(): void {
  if (byId("new-options").hidden) showMoreOptions(true);
  form.scrollTop = form.scrollHeight;
}

/** Note what the player has just changed, in the options of the choice on show. */
function takeChange(control: HTMLInputElement | HTMLSelectElement): void {
  const options = sheet.remembered[sheet.play];
  const value = valuesOf(form)[control.name];
  if (control.name === "play") sheet.play = value as WhatToPlay;
  else if (control.name === "daily") options.kind = value as DailyKind;
  else if (control === kinds) options.kind = kinds.value;
  else if (control === games) {
    const game = sheet.games[games.selectedIndex];
    Object.assign(options.rules, game?.options, { variant: games.value });
  } else if (control !== typed) options.rules[control.name] = value as RuleValues[string];
  // A typed deal is dealt whatever the kind, so asking for another kind of deal clears it.
  if (control.name === "play" || control === kinds) typed.value = "";
}

/** Return what the sheet now holds: what to play, its options, and any typed deal. */
function choices() {
  const { play, remembered } = sheet;
  return { play, options: remembered[play], typed: decoded(typed.value).normalize("NFKC") };
}

/** Set the controls and descriptions to fit the choice on show and its options. */
function show(): void {
  const { play, options } = choices();
  const shown = query({ type: "preview", ...choices() });
  if (!shown) return;
  for (const part of form.querySelectorAll<HTMLElement>("[data-for]")) {
    part.hidden = !part.dataset.for?.includes(play);
  }
  setValues(form, { ...options.rules, play, daily: options.kind });
  games.value = String(options.rules.variant);
  setText("game-name", worded(sheet.games[games.selectedIndex]?.name));
  setText("about-game", worded(sheet.games[games.selectedIndex]?.note));
  for (const [at, line] of form.querySelectorAll("#draws small").entries()) {
    line.textContent = worded(shown.draws[at]);
  }
  showKinds(shown.kinds.map(([kind, label]) => new Option(worded(label), kind)));
  kinds.value = shown.kind;
  showDailies(form, shown.dailies);
  if (play === "daily") send({ type: "grade_daily", day: today(), kind: shown.kind as DailyKind });
  setText("new-about", worded(shown.about));
  setText("new-game-warning", worded(shown.warning));
  setText("options-summary", worded(shown.summary));
}

/** Fill the list of the kinds of deal, unless it has these already, since it may be open. */
function showKinds(options: HTMLOptionElement[]): void {
  const names = (list: Iterable<HTMLOptionElement>) => String([...list].map((it) => it.text));
  if (names(options) !== names(kinds.options)) kinds.replaceChildren(...options);
}
