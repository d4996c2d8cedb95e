// The strip of the stock's cards that have been seen. Pointing at one asks what taking it would do.

import { on, onAny, send } from "../bridge/intents";
import type { SeenCard, Strip } from "../bridge/protocol";
import { byId, element, svg } from "../shell/dom";
import { text } from "../shell/text";
import { keepWorded } from "../shell/wording";
import { pip } from "../table/faces";

// Its cards are narrower than a finger, so one that can be played draws the touch.
const PLAYABLE_PULL_PX = 14;

const strip = byId("strip");
const chips = () => [...strip.querySelectorAll<HTMLElement>("[data-seen]")];
let drawn = "";

export function startStrip(): void {
  on("view", (view) => show(view.strip));
  onAny(["aside", "shift"], ({ shift }, intent) => {
    if (intent.type !== "point") return;
    for (const { classList, dataset, id } of chips()) {
      classList.toggle("gained", Boolean(shift?.gained.includes(dataset.seen ?? "")));
      classList.toggle("lost", Boolean(shift?.lost.includes(dataset.seen ?? "")));
      if (classList.toggle("pointed", dataset.seen === intent.card)) {
        strip.setAttribute("aria-activedescendant", id);
      }
    }
  });
  strip.addEventListener("pointerdown", (event) => point(nearest(event)));
  strip.addEventListener("pointermove", (event) => {
    const chip = nearest(event);
    const wanted = event.buttons || chip?.matches(".playable");
    if (wanted && !chip?.matches(".pointed")) point(chip);
  });
  strip.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const all = chips();
    const at = all.findIndex((chip) => chip.matches(".pointed"));
    point(all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length));
  });
}

function point(chip: HTMLElement | undefined): void {
  if (chip?.dataset.seen) send({ type: "point", card: chip.dataset.seen });
}

function nearest({ clientX, clientY, pointerType }: PointerEvent): HTMLElement | undefined {
  const gap = (chip: HTMLElement) => {
    const { x, y, width, height } = chip.getBoundingClientRect();
    const pull = pointerType === "touch" && chip.matches(".playable") ? PLAYABLE_PULL_PX : 0;
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) - pull;
  };
  return chips().sort((one, other) => gap(one) - gap(other))[0];
}

function show(seen: Strip | undefined): void {
  const written = JSON.stringify(seen) ?? "";
  if (written === drawn) return;
  drawn = written;
  strip.hidden = !seen;
  strip.removeAttribute("aria-activedescendant");
  keepWorded(strip, () => {
    strip.replaceChildren(...(seen ? turnsOf(seen) : []));
    strip.setAttribute("aria-label", text("strip-label"));
    for (const chip of chips()) chip.id = `seen-${chip.dataset.seen}`;
  });
}

export function turnsOf({ waste, stock, unseen }: Strip): HTMLElement[] {
  const turns = [...waste, ...stock].map((cards) => element("span", "turn", ...cards.map(chip)));
  turns[waste.length - 1]?.classList.add("last-turned");
  if (!unseen) return turns;
  const rest = turns.length
    ? element("span", "unseen-count", text("strip-unseen", { count: unseen }))
    : element("span", "purpose", text("strip-label"));
  rest.setAttribute("role", "option");
  return [...turns, rest];
}

function chip({ card, turns, playable }: SeenCard): HTMLElement {
  const [rank = "", suit = ""] = card;
  const state = turns === null ? "away" : playable ? "playable" : "reached";
  const mark = svg("svg", { viewBox: "0 0 100 100" }, pip(suit, 50, 50, 100));
  const made = element("span", `chip ${suit} ${state}`, rank === "T" ? "10" : rank, mark);
  made.dataset.seen = card;
  made.setAttribute("role", "option");
  made.setAttribute("aria-label", text("strip-card", { card, state, turns: turns ?? 0 }));
  return made;
}
