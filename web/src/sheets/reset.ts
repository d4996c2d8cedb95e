// Resetting the statistics, after a question that offers a backup.

import { on, query } from "../bridge/intents";
import type { ResetChoice, RuleValues } from "../bridge/protocol";
import { byId, onClick, setText } from "../shell/dom";
import { message, text, worded } from "../shell/text";
import { alone, changeLog, exportFile, isBusy } from "../store/backup";
import { drawControl, setValues, valuesOf } from "./controls";
import { isOpen, openSheet, showMessage } from "./sheet";
import { openStatistics, openStatisticsOn, rulesOnShow } from "./statistics";

const form = byId<HTMLFormElement>("reset-form");
const say = (words: string, bad = false) => showMessage("reset-message", words, bad);
let rules: RuleValues;
let choices: ResetChoice[] = [];

const chosen = () => choices.find((each) => Boolean(each.rules) === valuesOf(form).one);

export function startReset(): void {
  onClick("open-reset", () => {
    rules = rulesOnShow();
    say("");
    byId("reset-choices").replaceChildren();
    draw();
    openSheet("reset");
  });
  form.addEventListener("input", showCost);
  // Another tab has played.
  on("view", () => isOpen("reset") && !isBusy() && queueMicrotask(draw));
  onClick("reset-backup", () => alone(async () => say(worded(await exportFile()))));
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

async function reset(): Promise<void> {
  const choice = chosen();
  const { error } = choice ? await changeLog({ reset: { rules: choice.rules } }) : {};
  if (error) say(`${text("reset-refused")} ${worded(error)}`, true);
  else if (isOpen("reset")) goBack();
}

function goBack(): void {
  openStatisticsOn(rules);
  openStatistics();
}
