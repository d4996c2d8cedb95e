import { latest, on, query, send } from "../bridge/intents";
import { byId, onClick, setText } from "../shell/dom";
import { languageOptions } from "../shell/language";
import { warn } from "../shell/notices";
import { message, text, worded } from "../shell/text";
import { exportFile, importFile } from "../store/backup";
import { drawControl, setValues, valuesOf } from "./controls";
import { isOpen, openSheet, showMessage } from "./sheet";
import { openStatisticsOn } from "./statistics";
import { chooseGame } from "./unfinished";

const form = byId<HTMLFormElement>("settings-form");
const picker = byId<HTMLInputElement>("import-file");
const language = byId<HTMLSelectElement>("language");
let busy = false;

function say(words: string, bad = false): void {
  showMessage("backup-message", words, bad);
  byId("backup-message").scrollIntoView({ block: "nearest" });
}

export function startSettings(): void {
  language.append(...languageOptions());
  onClick("open-settings", () => {
    if (!busy) say("");
    const controls = query({ type: "settings_sheet" }) ?? [];
    byId("setting-controls").replaceChildren(...controls.map(drawControl));
    fill();
    openSheet("settings");
  });
  on("settings", fill);
  form.addEventListener("change", ({ target }) => {
    if (target === language) {
      if (!busy) say("");
      send({ type: "settings", changes: { language: language.value } });
    } else if (target !== picker) send({ type: "settings", changes: valuesOf(form) });
  });
  onClick("export", () => alone(exportAll));
  onClick("import", () => busy || picker.click());
  picker.addEventListener("change", () => alone(importPicked));
}

function fill(): void {
  setValues(form, latest.settings ?? {});
  language.value = latest.settings?.language ?? "";
  // A language that only a later release has.
  if (!language.value) language.selectedIndex = 0;
}

async function alone(work: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  await work().finally(() => {
    busy = false;
  });
}

async function exportAll(): Promise<void> {
  say(text("exporting"));
  say(worded(await exportFile()));
}

async function importPicked(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  const progress = (share: number) => text("importing", { percent: Math.floor(share * 10) * 10 });
  say(progress(0));
  const { imported, error } = await importFile(file, (share) => {
    setText("backup-message", progress(share));
  });
  picker.value = "";
  const told = [imported?.news ?? message("import-refused"), error ?? []].flat();
  say(worded(told), !imported);
  if (imported?.rules) openStatisticsOn(imported.rules);
  if (imported?.choose) chooseGame(worded(told));
  // The player may have closed the sheet and played on meanwhile.
  else if (!isOpen("settings")) warn("import", told);
}
