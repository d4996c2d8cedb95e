import { byId, onClick } from "../dom";
import { latest, onReply, send } from "../engine";
import { exportFile, importFile } from "../store/backup";
import { control, openSheet, showMessage } from "./sheet";

const form = byId<HTMLFormElement>("settings-form");
const picker = byId<HTMLInputElement>("import-file");
const say = (text: string, bad = false) => showMessage("backup-message", text, bad);

export function startSettings(): void {
  onClick("open-settings", () => {
    say("");
    openSheet("settings");
  });
  onReply(({ settings }) => settings && fill());
  form.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = target as HTMLInputElement;
    if (name)
      send({ type: "settings", changes: { [name]: type === "checkbox" ? checked : value } });
  });
  onClick("export", () => exportFile().catch(({ message }) => say(`No export: ${message}.`, true)));
  onClick("import", () => picker.click());
  picker.addEventListener("change", importPicked);
}

function fill(): void {
  for (const [name, value] of Object.entries(latest.settings ?? {})) {
    if (!control(form, name)) continue;
    if (typeof value === "boolean") control(form, name).checked = value;
    if (typeof value === "string") control(form, name).value = value;
  }
}

async function importPicked(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  say("Importing…");
  try {
    say(await importFile(file, (share) => say(`Importing… ${Math.floor(share * 10) * 10}%`)));
  } catch (error) {
    say(`Nothing was imported: ${(error as Error).message}.`, true);
  }
  picker.value = "";
  byId("backup-message").scrollIntoView({ block: "nearest" });
}
