// Resetting the statistics, after a question that offers a backup.

import { on, query } from "../page/intents";
import type { ResetChoice, RuleValues } from "../page/protocol";
import { alone, exportFile, isBusy, resetLog } from "../saves/backup";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { warn } from "../shell/notices";
import { withProgress } from "../shell/progress";
import { isOpen, openSheet, showMessage } from "../shell/sheet";
import { message, text, worded } from "../shell/text";
import { openStatistics, openStatisticsOn, rulesOnShow } from "./statistics";

const form = byId<HTMLFormElement>("reset-form");
const say = (words: string, bad = false) => showMessage("reset-message", words, bad);
let rules: RuleValues;
let choices: ResetChoice[] = [];

const chosen = () => choices.find((each) => Boolean(each.rules) === valuesOf(form).one);

export function startReset(): void {
  onClick("open-reset", () => {
    rules = rulesOnShow();
    if (!isBusy()) say("");
    byId("reset-choices").replaceChildren();
    draw();
    openSheet("reset");
  });
  form.addEventListener("input", showCost);
  // The player has come back from playing in another tab.
  on("view", () => isOpen("reset") && !isBusy() && queueMicrotask(draw));
  onClick("reset-backup", () => alone(backUp));
  onClick("reset-no", goBack);
  onClick("reset-yes", () => alone(reset));
}

function draw(): void {
  const before = valuesOf(form);
  choices = query({ type: "resets", rules }) ?? [];
  const [values, labels] = [choices.map((it) => Boolean(it.rules)), choices.map((it) => it.name)];
  const label = message("statistics-rules");
  byId("reset-choices").replaceChildren(drawControl({ name: "one", label, values, labels }));
  setValues(form, { one: values[0], ...before });
  showCost();
}

function showCost(): void {
  setText("reset-cost", worded(chosen()?.cost));
}

async function backUp(): Promise<void> {
  say(text("exporting"));
  say(worded(await withProgress("reset-progress", exportFile)));
}

/** A reset cannot be called off once it has begun, so its buttons go until it is over. */
async function reset(): Promise<void> {
  const rules = chosen()?.rules;
  if (rules === undefined) return goBack();
  const sheet = byId("reset");
  sheet.classList.add("working");
  say(text("resetting"));
  const error = await withProgress("reset-progress", (told) => resetLog({ rules }, told));
  sheet.classList.remove("working");
  if (error) say(`${text("reset-refused")} ${worded(error)}`, true);
  else if (isOpen("reset")) goBack();
  else warn("reset", message("reset-done"));
}

function goBack(): void {
  openStatisticsOn(rules);
  openStatistics();
}
