// The strip of the stock's cards that have been seen. A tap turns to one, and pointing at it asks
// what taking it would do.

import { on, onAny, send } from "../page/intents";
import type { Intent, SeenCard, Strip } from "../page/protocol";
import { pip } from "../play/table/faces";
import { HOLD_MS } from "../play/table/holding";
import { contains } from "../play/table/layout";
import { byId, element, svg } from "../shell/dom";
import { notify, withdraw } from "../shell/notices";
import { mayBeScreenReader } from "../shell/screen-reader";
import { message, text } from "../shell/text";
import { keepWorded } from "../shell/wording";

// Its cards are narrower than a finger, so those in reach draw the touch, and most if they can be played.
const PULL_PX: Record<string, number> = { playable: 14, reached: 10 };
// A press further than this from every card means none.
const SLACK_PX = 10;

const strip = byId("strip");
const chips = () => [...strip.querySelectorAll<HTMLElement>("[data-seen]")];
const chipOf = (target: EventTarget | null) =>
  (target as Element).closest<HTMLElement>("[data-seen]") ?? undefined;
let drawn = "";

export function startStrip(): void {
  on("view", (view) => {
    withdraw("pass");
    show(view.strip);
  });
  onAny(["aside", "shift"], ({ shift }, intent) => {
    if (intent.type !== "point" && intent.type !== "turn_to") return;
    for (const { classList, dataset, id } of chips()) {
      classList.toggle("gained", Boolean(shift?.gained.includes(dataset.seen ?? "")));
      classList.toggle("lost", Boolean(shift?.lost.includes(dataset.seen ?? "")));
      if (classList.toggle("pointed", dataset.seen === intent.card)) {
        strip.setAttribute("aria-activedescendant", id);
      }
    }
  });
  listenToPointer();
  strip.addEventListener("keydown", (event) => {
    if (event.key === "Enter") turnTo(strip.querySelector<HTMLElement>(".pointed"));
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const all = chips();
    const at = all.findIndex((chip) => chip.matches(".pointed"));
    const next = all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length);
    if (next) send(pointing(next));
  });
}

/** A press is a tap until it lasts, or slides to another card. Then it points. */
function listenToPointer(): void {
  let tapped: HTMLElement | undefined;
  let tappedAt = Number.NEGATIVE_INFINITY;
  let timer = 0;
  const pointAt = (intent: Intent) => {
    clearTimeout(timer);
    tapped = undefined;
    send(intent);
  };
  strip.addEventListener("pointerdown", (event) => {
    withdraw("pass");
    clearTimeout(timer);
    tapped = mayBeScreenReader(event) ? chipOf(event.target) : nearest(event);
    if (tapped) timer = setTimeout(pointAt, HOLD_MS, pointing(tapped));
  });
  strip.addEventListener("pointermove", (event) => {
    const chip = nearest(event);
    const wanted = event.buttons ? chip !== tapped : chip?.matches(".playable");
    if (chip && wanted && !chip.matches(".pointed")) pointAt(pointing(chip));
  });
  strip.addEventListener("pointerup", () => clearTimeout(timer));
  strip.addEventListener("click", ({ timeStamp, target, detail }) => {
    // The cards regroup under a double tap.
    if (timeStamp - tappedAt < HOLD_MS) return;
    // Some screen readers send a click with no press.
    const chip = detail ? tapped : chipOf(target);
    if (chip) tappedAt = timeStamp;
    turnTo(chip);
  });
}

const pointing = ({ dataset }: HTMLElement): Intent => ({
  type: "point",
  card: dataset.seen ?? "",
});

function turnTo(chip: HTMLElement | null | undefined): void {
  if (!chip?.dataset.seen) return;
  const asked = { type: "turn_to", card: chip.dataset.seen } as const;
  const { proposal } = send(asked);
  if (!proposal) return;
  const go = () => void send({ ...asked, confirmed: true });
  notify("pass", proposal, [[message("next-pass-yes"), go]], () => {});
}

function nearest({ clientX, clientY, pointerType }: PointerEvent): HTMLElement | undefined {
  const near = chips().flatMap((chip) => {
    const box = chip.getBoundingClientRect();
    const pull = (pointerType === "touch" && PULL_PX[chip.classList[2] ?? ""]) || 0;
    const gap = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    return contains(box, { x: clientX, y: clientY }, SLACK_PX) ? [{ chip, gap: gap - pull }] : [];
  });
  return near.sort((one, other) => one.gap - other.gap)[0]?.chip;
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
