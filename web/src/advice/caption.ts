// Advice: a few sentences near the thumb, the buttons that go with them, and marks on the table.

import { onReply, send } from "../bridge/intents";
import type { Action, Advice } from "../bridge/protocol";
import { sendLeaving } from "../sheets/confirm";
import { button, byId, element, inked, onClick } from "../shell/dom";
import { announceAlso } from "../shell/notices";
import { text, worded } from "../shell/text";
import { showMarks } from "../table/marks";

const ASIDE_MS = 4500;

const ACTIONS: Record<Action, () => [label: string, act: () => unknown]> = {
  show_plan: () => [text("hint-show-plan"), () => send({ type: "show_plan" })],
  play_out: () => [text("hint-play-out"), () => send({ type: "play_out" })],
  win: () => [text("review-watch"), () => send({ type: "watch" })],
  better: () => [text("review-better"), () => send({ type: "watch" })],
  play_on: () => [
    text("review-play-on"),
    () => sendLeaving({ type: "play_on" }, text("offer-play-on-yes")),
  ],
  leave_lesson: () => [text("lesson-leave"), () => send({ type: "leave_lesson" })],
  dismiss: () => [text("close"), () => send({ type: "dismiss" })],
};

const [coach, caption, actions] = [byId("coach"), byId("caption"), byId("coach-actions")];
let shown: Advice | undefined;

export function startCaption(): void {
  let passing = 0;
  onClick("hint", () => send({ type: "hint" }));
  onReply(({ advice, view, aside, say }) => {
    // A review's answers come all the time, and mostly change nothing here.
    const same = !view && JSON.stringify(advice) === JSON.stringify(shown);
    if (view || (advice && (!same || advice.armed))) {
      clearTimeout(passing);
      const words = worded(advice?.text);
      if (words && words !== worded(shown?.text)) announceAlso(words, !say);
      if (advice || shown) showMarks(advice?.marks ?? []);
      shown = advice;
      if (advice || !coach.hidden) write(words, advice);
      arm(Boolean(advice?.armed));
    }
    if (!aside) return;
    clearTimeout(passing);
    announceAlso(worded(aside), !say);
    write(worded(aside));
    passing = setTimeout(() => write(worded(shown?.text), shown), ASIDE_MS);
  });
}

function write(words: string, advice?: Advice): void {
  coach.hidden = caption.hidden = !words;
  caption.dataset.moment = advice?.moment ?? "";
  caption.replaceChildren(...(words ? [element("span", "", ...inked(words))] : []));
  const offered = advice?.actions ?? [];
  // The same buttons stay, so that the focus does.
  if (actions.dataset.offered === String(offered)) return;
  actions.dataset.offered = String(offered);
  actions.replaceChildren(...offered.map((action) => button(...ACTIONS[action]())));
}

function arm(armed: boolean): void {
  const hint = byId("hint");
  if (!hint.classList.toggle("armed", armed)) hint.removeAttribute("aria-description");
  else hint.setAttribute("aria-description", text("hint-armed"));
}
