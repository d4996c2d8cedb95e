// Advice: a few sentences near the thumb, the buttons that go with them, and arrows on the table.

import { sendLeaving } from "../deals/confirm";
import { openShare } from "../deals/share";
import { onAny, send } from "../page/intents";
import type { Action, Advice, Message } from "../page/protocol";
import { button, byId, element, onClick, withColouredCards } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { message, text, worded } from "../shell/text";
import { keepWorded, showText, type Told } from "../shell/wording";
import { showArrows } from "./arrows";

// How long an aside is shown. An aside is a passing remark, such as why a move was refused.
const ASIDE_MS = 4500;

/** Step forward in the review. */
const onward = () => send({ type: "forward" });
/** The label and handler of each button that advice can offer. */
const ACTIONS: Record<Action, () => [label: Message, act: () => unknown]> = {
  show_plan: () => [message("hint-show-plan"), () => send({ type: "show_plan" })],
  play_out: () => [message("hint-play-out"), () => send({ type: "play_out" })],
  win: () => [message("review-watch"), () => send({ type: "watch" })],
  better: () => [message("review-better"), () => send({ type: "watch" })],
  play_on: () => [message("review-play-on"), () => sendLeaving({ type: "play_on" })],
  leave_lesson: () => [message("lesson-leave"), () => send({ type: "leave_lesson" })],
  practise: () => [message("review-practise"), () => send({ type: "practise" })],
  next_puzzle: () => [message("puzzle-next"), () => send({ type: "next_puzzle" })],
  skip_puzzle: () => [message("puzzle-skip"), () => send({ type: "next_puzzle" })],
  try_again: () => [message("puzzle-again"), () => send({ type: "try_again" })],
  share_puzzle: () => [message("share"), () => openShare()],
  leave_practice: () => [message("puzzle-leave"), () => send({ type: "stop" })],
  cost: () => [message("review-cost"), onward],
  instead: () => [message("review-instead"), onward],
  more: () => [message("review-more"), onward],
  dismiss: () => [message("close"), () => send({ type: "dismiss" })],
};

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
    // During a review the workers' answers keep coming, and most repeat the same advice.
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
  caption.dataset.moment = advice?.moment ?? "";
  const offered = advice?.actions ?? [];
  // Leave unchanged buttons in place, so that they keep the focus.
  if (actions.dataset.offered === String(offered)) return;
  actions.dataset.offered = String(offered);
  const buttons = offered.map((action) => ACTIONS[action]());
  const hadFocus = actions.contains(document.activeElement);
  actions.replaceChildren(...buttons.map(([label, act]) => showText(button("", act), label)));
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
