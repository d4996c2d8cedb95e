// Resetting the statistics, after a question that offers a backup.

import { on, query } from "../page/intents";
import type { ResetChoice, RuleValues } from "../page/protocol";
import { exportFile, isBusy, resetLog, unlessBusy } from "../saves/backup";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, onClick, setText } from "../shell/dom";
import { warn } from "../shell/notices";
import { withProgress } from "../shell/progress";
import { isOpen, openSheet, showMessage } from "../shell/sheet";
import { message, text, worded } from "../shell/text";
import { openStatistics, rulesOnShow, selectStatisticsRules } from "./statistics";

const form = byId<HTMLFormElement>("reset-form");
/** Show a message in the sheet, styled as an error if `bad`. */
const say = (words: string, bad = false) => showMessage("reset-message", words, bad);
let rules: RuleValues;
let choices: ResetChoice[] = [];

/** Return the selected reset, which is either of one rule set or of everything. */
const chosen = () => choices.find((each) => Boolean(each.rules) === valuesOf(form).one);

/** Connect the Reset sheet's buttons, and keep the sheet up to date while it is open. */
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
  onClick("reset-backup", () => unlessBusy(backUp));
  onClick("reset-no", goBack);
  onClick("reset-yes", () => unlessBusy(reset));
}

/** Draw the choices of what to reset, keeping any that was selected. */
function draw(): void {
  const before = valuesOf(form);
  choices = query({ type: "resets", rules }) ?? [];
  const [values, labels] = [choices.map((it) => Boolean(it.rules)), choices.map((it) => it.name)];
  const label = message("statistics-rules");
  byId("reset-choices").replaceChildren(drawControl({ name: "one", label, values, labels }));
  setValues(form, { one: values[0], ...before });
  showCost();
}

/** Show what the selected reset would erase. */
function showCost(): void {
  setText("reset-cost", worded(chosen()?.cost));
}

/** Export a backup, showing the progress and then the outcome. */
async function backUp(): Promise<void> {
  say(text("exporting"));
  say(worded(await withProgress("reset-progress", exportFile)));
}

/**
 * Carry out the selected reset. It cannot be called off once it has begun, so the sheet's buttons
 * go until it is over.
 */
async function reset(): Promise<void> {
  const rules = chosen()?.rules;
  if (rules === undefined) return goBack();
  const sheet = byId("reset");
  sheet.classList.add("working");
  say(text("resetting"));
  const error = await withProgress("reset-progress", (onProgress) =>
    resetLog({ rules }, onProgress),
  ).finally(() => sheet.classList.remove("working"));
  if (error) say(`${text("reset-refused")} ${worded(error)}`, true);
  else if (isOpen("reset")) goBack();
  else warn("reset", message("reset-done"));
}

/** Return to the Statistics sheet, showing the same rules as before. */
function goBack(): void {
  selectStatisticsRules(rules);
  openStatistics();
}
