// The Settings sheet, with its buttons for exporting and importing a backup.
import { chooseGame } from "../deals/unfinished";
import { latest, on, query, send } from "../page/intents";
import type { SettingGroup } from "../page/protocol";
import { drawControl, setValues, valuesOf } from "../shell/controls";
import { byId, element, onClick } from "../shell/dom";
import { languageOptions, withWords } from "../shell/language";
import { warn } from "../shell/notices";
import { withProgress } from "../shell/progress";
import { isOpen, openSheet, showMessage } from "../shell/sheet";
import { message, text, worded } from "../shell/text";
import { selectStatisticsRules } from "../statistics/statistics";
import { exportFile, importFile, isBusy, unlessBusy } from "./backup";

const form = byId<HTMLFormElement>("settings-form");
const picker = byId<HTMLInputElement>("import-file");
const language = byId<HTMLSelectElement>("language");
const groups = byId("setting-controls");

/** Show a message about an export or import, styled as an error if `bad`, and scroll to it. */
function say(words: string, bad = false): void {
  showMessage("backup-message", words, bad);
  if (words) byId("backup-message").scrollIntoView({ block: "nearest" });
}

/** Connect the sheet's controls, and send Python each change of a setting. */
export function startSettings(): void {
  language.append(...languageOptions());
  const open = () => {
    if (!isBusy()) say("");
    if (groups.children.length === 1) drawGroups(query({ type: "settings_sheet" }) ?? []);
    fill();
    openSheet("settings");
  };
  onClick("open-settings", withWords(open));
  on("settings", fill);
  form.addEventListener("change", ({ target }) => {
    if (target === language) {
      if (!isBusy()) say("");
      send({ type: "settings", changes: { language: language.value } });
    } else if (!groups.contains(target as Node)) showGroup();
    else if (target !== picker) send({ type: "settings", changes: valuesOf(form) });
  });
  onClick("export", () => unlessBusy(exportAll));
  onClick("import", () => isBusy() || picker.click());
  picker.addEventListener("change", () => unlessBusy(importPicked));
}

/** Draw the controls of every group of settings, and the row of choices that selects a group. */
function drawGroups(given: SettingGroup[]): void {
  const labels = [...given.map(({ name }) => name), message("settings-general")];
  const values = [...labels.keys()];
  const chooser = drawControl({ name: "group", label: message("settings"), values, labels });
  chooser.querySelector("legend")?.classList.add("unseen");
  byId("setting-groups").append(chooser);
  groups.prepend(...given.map(({ controls }) => element("div", "", ...controls.map(drawControl))));
  setValues(form, { group: 0 });
  showGroup();
}

/**
 * Show the selected group of settings. The others are invisible but keep their room, so that the
 * sheet never changes height under a finger.
 */
function showGroup(): void {
  const { group } = valuesOf(form);
  for (const [at, each] of [...groups.children].entries())
    each.classList.toggle("shown", at === group);
}

/** Set the controls to the current settings. */
function fill(): void {
  setValues(form, latest.settings ?? {});
  language.value = latest.settings?.language ?? "";
  // The saved language may be one that only a later release has.
  if (!language.value) language.selectedIndex = 0;
}

/** Export a backup, showing the progress and then the outcome. */
async function exportAll(): Promise<void> {
  say(text("exporting"));
  say(worded(await withProgress("backup-progress", exportFile)));
}

/** Import the file that the player picked, showing the progress and then the outcome. */
async function importPicked(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  say(text("importing"));
  const { imported, error } = await withProgress("backup-progress", (onProgress) =>
    importFile(file, onProgress),
  );
  picker.value = "";
  const told = [imported?.news ?? message("import-refused"), error ?? []].flat();
  say(worded(told), !imported);
  if (imported?.rules) selectStatisticsRules(imported.rules);
  if (imported?.choose) chooseGame(worded(told));
  // The player may have closed the sheet and played on meanwhile.
  else if (!isOpen("settings")) warn("import", told);
}
