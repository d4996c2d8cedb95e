// Hands the appearance settings to the stylesheet, as attributes of the root element.

import { latest, on } from "../page/intents";
import { root } from "./dom";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** Apply the settings now, and whenever they or the system's dark mode change. */
export function startAppearance(): void {
  apply();
  systemDark.addEventListener("change", apply);
  on("settings", apply);
}

/** Set the root element's attributes from the settings, and colour the browser's bar to match. */
function apply(): void {
  const { settings } = latest;
  const chosen = settings?.theme ?? "system";
  const dark = chosen === "system" ? systemDark.matches : chosen === "dark";
  // A light sheet would glare over the night table.
  root.dataset.theme = dark || settings?.felt === "night" ? "dark" : "light";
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
