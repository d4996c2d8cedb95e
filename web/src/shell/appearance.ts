// Hands the settings to the stylesheet.

import { latest, onReply } from "../bridge/intents";
import { root } from "./dom";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function startAppearance(): void {
  apply();
  systemDark.addEventListener("change", apply);
  onReply((reply) => reply.settings && apply());
}

function apply(): void {
  const { settings } = latest;
  const chosen = settings?.theme ?? "system";
  const dark = chosen === "system" ? systemDark.matches : chosen === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.toggleAttribute("data-left-handed", settings?.left_handed ?? false);
  root.toggleAttribute("data-four-colours", settings?.four_colours ?? false);
  root.toggleAttribute("data-hide-figures", settings?.hide_figures ?? false);
  const bar = document.querySelector('meta[name="theme-color"]');
  bar?.setAttribute("content", dark ? "#0b1b1d" : "#0e4a2f");
}
