// The strip: a row of small cards, called chips, for the cards of the stock and waste that have
// been seen. Tapping a chip turns the stock to that card. Pointing at a chip (by a long press, a
// slide, a hover or the arrow keys) asks Python what taking that card would do.

import { on, onAny, send } from "../page/intents";
import type { Intent, SeenCard, Strip } from "../page/protocol";
import { pip } from "../play/table/faces";
import { HOLD_MS } from "../play/table/holding";
import { contains } from "../play/table/layout";
import { byId, element, svg } from "../shell/dom";
import { notify, withdraw } from "../shell/notices";
import { mayBeScreenReader } from "../shell/screen-reader";
import { message, text } from "../shell/text";
import { fillText, keepWorded } from "../shell/wording";

// Chips are narrower than a finger, so a touch counts as this much nearer to a card that turning
// can reach, and nearer still to one that can then be played.
const PULL_PX: Record<string, number> = { playable: 14, reached: 10 };
// A press further than this from every chip selects none.
const SLACK_PX = 10;

const strip = byId("strip");
/** Return all the strip's chips, in order. */
const chips = () => [...strip.querySelectorAll<HTMLElement>("[data-seen]")];
/** Return the chip that an event happened on, if any. */
const chipOf = (target: EventTarget | null) =>
  (target as Element).closest<HTMLElement>("[data-seen]") ?? undefined;
/** The strip that is on show, as JSON, so that an unchanged strip is not drawn again. */
let drawn = "";

/**
 * Draw the strip for each view, and listen for input on it. When a card is pointed at, mark the
 * cards that taking it would bring into reach or put out of reach.
 */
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

/**
 * Handle the pointer on the strip. A press is a tap, unless it lasts or slides to another chip, and
 * then it points. Hovering over a playable card also points.
 */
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
    // Ignore the second half of a double tap, since the first has moved the chips.
    if (timeStamp - tappedAt < HOLD_MS) return;
    // Some screen readers send a click with no press.
    const chip = detail ? tapped : chipOf(target);
    if (chip) tappedAt = timeStamp;
    turnTo(chip);
  });
}

/** Return the intent that asks what taking this chip's card would do. */
const pointing = ({ dataset }: HTMLElement): Intent => ({
  type: "point",
  card: dataset.seen ?? "",
});

/** Turn the stock to this chip's card, asking first if that would spend a limited pass. */
function turnTo(chip: HTMLElement | null | undefined): void {
  if (!chip?.dataset.seen) return;
  const asked = { type: "turn_to", card: chip.dataset.seen } as const;
  const { proposal } = send(asked);
  if (!proposal) return;
  const go = () => void send({ ...asked, confirmed: true });
  notify("pass", proposal, [[message("next-pass-yes"), go]], () => {});
}

/** Return the chip that a pointer most likely means, or undefined if none is near. */
function nearest({ clientX, clientY, pointerType }: PointerEvent): HTMLElement | undefined {
  const near = chips().flatMap((chip) => {
    const box = chip.getBoundingClientRect();
    const pull = (pointerType === "touch" && PULL_PX[chip.classList[2] ?? ""]) || 0;
    const gap = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    return contains(box, { x: clientX, y: clientY }, SLACK_PX) ? [{ chip, gap: gap - pull }] : [];
  });
  return near.sort((one, other) => one.gap - other.gap)[0]?.chip;
}

/** Draw the strip if it has changed, or hide it if the view has none. */
function show(seen: Strip | undefined): void {
  const written = JSON.stringify(seen) ?? "";
  if (written === drawn) return;
  drawn = written;
  strip.hidden = !seen;
  strip.removeAttribute("aria-activedescendant");
  if (seen) fillText(byId("strip-key"));
  keepWorded(strip, () => {
    strip.replaceChildren(...(seen ? turnsOf(seen) : []));
    strip.setAttribute("aria-label", text("strip-label"));
    for (const chip of chips()) chip.id = `seen-${chip.dataset.seen}`;
  });
}

/**
 * Return the strip's contents: a group of chips for each turn of the stock, and then the number of
 * cards not yet seen. If no card has been seen, a label says what the strip is for.
 */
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

/** Return the chip for a card, styled as playable, reachable by turning, or out of reach. */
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
