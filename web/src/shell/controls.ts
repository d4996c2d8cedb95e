// The controls for rule options and settings, which Python describes.

import type { Control, Records, RuleSet } from "../page/protocol";
import { element } from "./dom";
import { worded } from "./text";
import { showText } from "./wording";

/**
 * Return a row of radio buttons for a control, or a switch if its values have no labels. Each input
 * holds its value as JSON.
 */
export function drawControl({ name, label, values, labels, note }: Control): HTMLElement {
  const input = (type: string, value: unknown) =>
    Object.assign(element("input", ""), { type, name, value: JSON.stringify(value) });
  let control: HTMLElement;
  if (labels.length) {
    const choices = values.map((value, at) =>
      element("label", "", input("radio", value), showText(element("span", ""), labels[at])),
    );
    control = element("fieldset", "segments", showText(element("legend", ""), label), ...choices);
  } else {
    const box = input("checkbox", values[1]);
    box.dataset.off = JSON.stringify(values[0]);
    control = element("label", "switch", showText(element("span", ""), label), box);
  }
  if (!note) return control;
  const line = Object.assign(showText(element("small", "note"), note), { id: `${name}-note` });
  (labels.length ? control : control.lastElementChild)?.setAttribute("aria-describedby", line.id);
  return element("div", "noted", control, line);
}

/** Return a form's radio buttons and checkboxes. */
function inputsIn(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("[type=radio], [type=checkbox]")];
}

/** Set a form's radio buttons and switches to these values, by name. Others are left alone. */
export function setValues(form: HTMLFormElement, values: Records): void {
  for (const input of inputsIn(form)) {
    if (input.name in values) input.checked = input.value === JSON.stringify(values[input.name]);
  }
}

/** Return the values of a form's radio buttons and switches, by name. */
export function valuesOf(form: HTMLFormElement): Records {
  const values: Records = {};
  for (const { name, checked, value, dataset } of inputsIn(form)) {
    const chosen = checked ? value : dataset.off;
    if (chosen) values[name] = JSON.parse(chosen);
  }
  return values;
}

/** Fill a list from which one rule set is chosen. Each entry holds its rules as JSON. */
export function showRuleSets(chooser: HTMLSelectElement, sets: RuleSet[]): void {
  const option = ({ name, rules, chosen }: RuleSet) =>
    new Option(worded(name), JSON.stringify(rules), chosen, chosen);
  chooser.replaceChildren(...sets.map(option));
}
