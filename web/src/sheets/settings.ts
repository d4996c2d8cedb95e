import { latest, onReply, send } from "../bridge/intents";
import { byId, onClick, setText } from "../shell/dom";
import { warn } from "../shell/notices";
import { exportFile, importFile } from "../store/backup";
import { control, isOpen, openSheet, showMessage } from "./sheet";
import { openStatisticsOn } from "./statistics";
import { chooseGame } from "./unfinished";

const form = byId<HTMLFormElement>("settings-form");
const picker = byId<HTMLInputElement>("import-file");
let busy = false;

function say(text: string, bad = false): void {
  showMessage("backup-message", text, bad);
  byId("backup-message").scrollIntoView({ block: "nearest" });
}

export function startSettings(): void {
  onClick("open-settings", () => {
    if (!busy) say("");
    openSheet("settings");
  });
  onReply(({ settings }) => settings && fill());
  form.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = target as HTMLInputElement;
    if (name)
      send({ type: "settings", changes: { [name]: type === "checkbox" ? checked : value } });
  });
  onClick("export", exportAll);
  onClick("import", () => busy || picker.click());
  picker.addEventListener("change", importPicked);
}

function fill(): void {
  for (const [name, value] of Object.entries(latest.settings ?? {})) {
    if (!control(form, name)) continue;
    if (typeof value === "boolean") control(form, name).checked = value;
    if (typeof value === "string") control(form, name).value = value;
  }
}

async function exportAll(): Promise<void> {
  if (busy) return;
  busy = true;
  say("Exporting…");
  await exportFile().then(say, ({ message }) => say(`No export: ${message}.`, true));
  busy = false;
}

async function importPicked(): Promise<void> {
  const file = picker.files?.[0];
  if (!file || busy) return;
  busy = true;
  say("Importing…");
  try {
    const progress = (share: number) =>
      setText("backup-message", `Importing… ${Math.floor(share * 10) * 10}%`);
    const { news, choose, rules } = await importFile(file, progress);
    if (rules) openStatisticsOn(rules);
    if (choose) chooseGame(news);
    conclude(news, false, choose);
  } catch (error) {
    conclude(`Nothing was imported: ${(error as Error).message}.`, true, false);
  }
  busy = false;
  picker.value = "";
}

/** The player may have closed the sheet and played on meanwhile. */
function conclude(text: string, bad: boolean, told: boolean): void {
  say(text, bad);
  if (!told && !isOpen("settings")) warn("import", text);
}
