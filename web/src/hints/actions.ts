// The buttons that Python can offer under a caption or in the coach's panel.

import { sendLeaving } from "../deals/confirm";
import { openShare } from "../deals/share";
import { send } from "../page/intents";
import type { Action, Message } from "../page/protocol";
import { button } from "../shell/dom";
import { message } from "../shell/text";
import { showText } from "../shell/wording";

/** The label and handler of each button. */
const ACTIONS: Record<Action, () => [label: Message, act: () => unknown]> = {
  show_plan: () => [message("hint-show-plan"), () => send({ type: "show_plan" })],
  play_out: () => [message("hint-play-out"), () => send({ type: "play_out" })],
  dismiss: () => [message("close"), () => send({ type: "dismiss" })],
  leave_lesson: () => [message("lesson-leave"), () => send({ type: "leave_lesson" })],
  close_panel: () => [message("close"), () => send({ type: "stop" })],
  close_line: () => [message("review-return"), () => send({ type: "stop" })],
  report: () => [message("review-report"), () => send({ type: "show_report" })],
  all_moves: () => [message("review-moves"), () => send({ type: "show_moves" })],
  watch: () => [message("review-watch"), () => send({ type: "watch" })],
  watch_win: () => [message("review-watch-win"), () => send({ type: "watch_win" })],
  try_it: () => [message("review-try"), () => sendLeaving({ type: "try_again" })],
  play_on: () => [message("review-play-on"), () => sendLeaving({ type: "try_again" })],
  hint: () => [message("hint"), () => send({ type: "hint" })],
  practise: () => [message("review-practise"), () => send({ type: "practise" })],
  next_puzzle: () => [message("puzzle-next"), () => send({ type: "next_puzzle" })],
  skip_puzzle: () => [message("puzzle-skip"), () => send({ type: "next_puzzle" })],
  last_puzzle: () => [message("puzzle-last"), () => send({ type: "last_puzzle" })],
  try_again: () => [message("puzzle-again"), () => send({ type: "try_again" })],
  share_puzzle: () => [message("share"), () => openShare()],
  leave_practice: () => [message("puzzle-leave"), () => send({ type: "stop" })],
};

/** Return a new button for an action, with its label kept in the current language. */
export function actionButton(action: Action, className = ""): HTMLButtonElement {
  const [label, act] = ACTIONS[action]();
  const made = button("", () => void act(), className);
  made.dataset.action = action;
  return showText(made, label);
}
