// Advice: a few sentences near the thumb, the buttons that go with them, and arrows on the table.

import { onAny, send } from "../page/intents";
import type { Advice } from "../page/protocol";
import { byId, element, onClick, withColouredCards } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { text, worded } from "../shell/text";
import { keepWorded, type Told } from "../shell/wording";
import { actionButton } from "./actions";
import { showArrows } from "./arrows";

// How long an aside is shown. An aside is a passing remark, such as why a move was refused.
const ASIDE_MS = 4500;

const [coach, caption, actions] = [byId("coach"), byId("caption"), byId("coach-actions")];
let shown: Advice | undefined;

/**
 * Connect the Hint button, and show and announce Python's advice. An aside replaces the advice for
 * a few seconds, and a new view without advice clears it.
 */
export function startCaption(): void {
  let passing = 0;
  onClick("hint", () => send({ type: "hint" }));
  onAny(["advice", "view", "aside", "say"], ({ advice, view, aside, say }) => {
    // A worker's answer often repeats the advice that is up.
    const same = !view && JSON.stringify(advice) === JSON.stringify(shown);
    if (view || (advice && (!same || advice.armed))) {
      clearTimeout(passing);
      const words = worded(advice?.text);
      if (words && words !== worded(shown?.text)) announceAlso(advice?.text, !say);
      if (advice || shown) showArrows(advice?.arrows ?? []);
      shown = advice;
      if (advice || !coach.hidden) write(advice?.text, advice);
      arm(Boolean(advice?.armed));
    }
    if (!aside) return;
    clearTimeout(passing);
    announceAlso(aside, !say);
    write(aside);
    passing = setTimeout(() => write(shown?.text, shown), ASIDE_MS);
  });
}

/** Show this text in the caption with the advice's buttons, or hide the caption if it is empty. */
function write(told: Told, advice?: Advice): void {
  keepWorded(caption, () => {
    const words = worded(told);
    coach.hidden = caption.hidden = !words;
    caption.replaceChildren(...(words ? [element("span", "", ...withColouredCards(words))] : []));
  });
  caption.dataset.moment = advice?.is_wrong ? "lost" : "";
  const offered = advice?.actions ?? [];
  // Leave unchanged buttons in place, so that they keep the focus.
  if (actions.dataset.offered === String(offered)) return;
  actions.dataset.offered = String(offered);
  const hadFocus = actions.contains(document.activeElement);
  actions.replaceChildren(...offered.map((action) => actionButton(action)));
  if (hadFocus) (actions.lastElementChild as HTMLElement | null)?.focus();
}

/** Mark the Hint button as armed or not. Armed means that pressing it makes the hinted move. */
function arm(armed: boolean): void {
  const hint = byId("hint");
  hint.classList.toggle("armed", armed);
  keepWorded(hint, () => {
    if (armed) hint.setAttribute("aria-description", text("hint-armed"));
    else hint.removeAttribute("aria-description");
  });
}
