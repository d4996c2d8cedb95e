// The coach's panel, which draws Review, Explore, Chances and a hint's plan. Python sends all of
// its words, lists and buttons.

import { onAny, send } from "../page/intents";
import type { Message, Row, Section, SidePanel } from "../page/protocol";
import { placeButtons } from "../play/table/places";
import { button, byId, element, onClick, root, withColouredCards } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { closeSheets } from "../shell/sheet";
import { worded } from "../shell/text";
import { keepWorded, type Told } from "../shell/wording";
import { actionButton } from "./actions";

const [panel, body] = [byId("panel"), byId("panel-body")];
let shown: SidePanel | undefined;

/** Connect the Menu's Chances, and draw each panel. A view that comes without one puts it away. */
export function startPanel(): void {
  onClick("open-chances", () => {
    closeSheets();
    send({ type: "chances" });
  });
  onAny(["view", "panel", "say"], ({ view, panel: next, say }) => {
    if (!view && !next) return;
    const before = shown;
    if (JSON.stringify(next) === JSON.stringify(before)) return;
    const focused = panel.contains(document.activeElement) && document.activeElement;
    shown = next;
    panel.hidden = !next;
    if (next) {
      keepWorded(panel, () => shown && draw(shown));
      scrollToCurrent(worded(before?.title) !== worded(next.title));
      const told = new Set(spoken(before).map((it) => worded(it)));
      const news = spoken(next).filter((it) => !told.has(worded(it)));
      if (news.length) announceAlso(news, !say);
    }
    if (focused) refocus(focused as HTMLElement);
  });
}

/** Fill the panel in the current language. */
function draw({ title, figure, way_out, sections, actions, is_busy }: SidePanel): void {
  panel.toggleAttribute("data-busy", is_busy);
  byId("panel-title").textContent = worded(title);
  byId("panel-figure").textContent = worded(figure);
  byId("panel-way-out").replaceChildren(actionButton(way_out));
  body.replaceChildren(...sections.map(section));
  const kind = (at: number) => (at === actions.length - 1 ? "button primary" : "button");
  byId("panel-actions").replaceChildren(...actions.map((it, at) => actionButton(it, kind(at))));
}

/** Return an element of this kind that holds some words, with their cards in colour. */
const inked = (tag: "p" | "span" | "small" | "em", told: Told) =>
  element(tag, "", ...withColouredCards(worded(told)));

/** Return the element for one section. */
function section({ tone, text, shares, rows, actions = [] }: Section): HTMLElement {
  const made = element("div", "", ...(text.length ? [inked("p", text)] : []));
  made.dataset.tone = tone;
  if (shares) made.append(bar(shares));
  if (rows?.length) made.append(element("ol", "", ...rows.map((it) => element("li", "", row(it)))));
  made.append(...actions.map((action) => actionButton(action)));
  return made;
}

/** Return a bar that is split into shares, with their labels under it. */
function bar(shares: [Message, number][]): HTMLElement {
  const parts = shares.map(([, percent]) => {
    const part = element("i", "");
    part.style.width = `${percent}%`;
    return part;
  });
  const labels = shares.map(([label]) => inked("span", label));
  return element("div", "shares", element("div", "", ...parts), element("p", "", ...labels));
}

/** Return the button for one row of a list. */
function row({ id, text, number, sign, figure, note, is_current }: Row): HTMLElement {
  const made = button("", () => void send({ type: "choose", row: id }));
  made.dataset.row = String(id);
  if (is_current) made.setAttribute("aria-current", "step");
  const lead = element("b", "", sign ? "" : String(number ?? ""));
  if (sign) lead.dataset.moment = sign;
  made.append(lead, inked("span", text));
  if (figure) made.append(inked("em", figure));
  if (note?.length) made.append(inked("small", note));
  return made;
}

/** Bring the current row into view. With none, a new page starts at its top. */
function scrollToCurrent(isNewPage: boolean): void {
  if (isNewPage) body.scrollTop = 0;
  const current = body.querySelector<HTMLElement>("[aria-current]");
  if (!current) return;
  const [box, within] = [current.getBoundingClientRect(), body.getBoundingClientRect()];
  body.scrollTop += Math.min(0, box.top - within.top) + Math.max(0, box.bottom - within.bottom);
}

/** Return what a screen reader is told of a panel: all of it, but of a long list only one row. */
function spoken(panel?: SidePanel): Message[] {
  const ofRow = ({ text, figure, note = [] }: Row) => [
    ...text,
    ...(figure ? [figure] : []),
    ...note,
  ];
  const parts = (panel?.sections ?? []).flatMap(({ text, shares = [], rows = [] }) => {
    const current = rows.filter((it) => it.is_current);
    return [
      ...text,
      ...shares.map(([label]) => label),
      ...(current[0] ? current : rows).flatMap(ofRow),
    ];
  });
  return panel ? [panel.title, ...panel.figure, ...parts] : [];
}

/** Give the focus back to the button that has replaced one, or else to the panel or the stock. */
function refocus({ dataset: { row, action } }: HTMLElement): void {
  if (root.hasAttribute("data-pointing")) return;
  const same = panel.querySelector<HTMLElement>(`[data-row="${row}"], [data-action="${action}"]`);
  (panel.hidden ? placeButtons.get("stock") : (same ?? body))?.focus();
}
