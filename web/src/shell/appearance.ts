// Hands the settings to the stylesheet.

import { latest, on } from "../page/intents";
import { root } from "./dom";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function startAppearance(): void {
  apply();
  systemDark.addEventListener("change", apply);
  on("settings", apply);
}

function apply(): void {
  const { settings } = latest;
  const chosen = settings?.theme ?? "system";
  const dark = chosen === "system" ? systemDark.matches : chosen === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.felt = settings?.felt ?? "green";
  root.dataset.back = settings?.back ?? "crimson";
  root.dataset.speed = settings?.speed ?? "normal";
  root.toggleAttribute("data-left-handed", settings?.left_handed ?? false);
  root.toggleAttribute("data-four-colours", settings?.four_colours ?? false);
  root.toggleAttribute("data-hide-figures", settings?.hide_figures ?? false);
  // Later, since reading a style would hold up the first table.
  setTimeout(() => {
    const bar = document.querySelector('meta[name="theme-color"]');
    bar?.setAttribute("content", getComputedStyle(root).getPropertyValue("--shade").trim());
  }, 100);
}
