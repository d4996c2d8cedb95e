// The one way to Python: send an intent, and each listener hears its part of the reply.
import { takeSpent, today } from "../shell/clock";
import { tellEach } from "../shell/listeners";
import { toPython } from "./json";
import type { Envelope, Intent, Queries, Reply, Settings, View, Waiter } from "./protocol";
import type { Python } from "./python";

type Listener = (reply: Reply, intent: Intent) => void;

const listeners: Listener[] = [];
let python: Python | undefined;
// The last table is painted before Python is ready, and the player may play on it straight away.
const PLAY: Intent["type"][] = ["tap", "move", "draw", "activate", "all_up", "undo", "redo"];
let earlyPlay: Intent[] | undefined = [];

/** The latest of each, for those who need them between replies. */
export const latest: { view?: View; settings?: Settings } = {};

export const isReviewing = ({ playback }: View) =>
  playback === "review" || playback === "walkthrough";

export function connect(opened: Python): void {
  python = opened;
}

/** Hears one part of each reply that has it. */
export function on<Key extends keyof Reply>(
  key: Key,
  hear: (part: NonNullable<Reply[Key]>, intent: Intent) => unknown,
): void {
  onAny([key], (reply, intent) => hear(reply[key] as NonNullable<Reply[Key]>, intent));
}

/** Hears these parts of each reply that has any of them. */
export function onAny<Key extends keyof Reply>(
  keys: Key[],
  hear: (parts: Pick<Reply, Key>, intent: Intent) => unknown,
): void {
  listeners.push(
    (reply, intent) => keys.some((key) => reply[key] !== undefined) && hear(reply, intent),
  );
}

/** Hears every reply, even an empty one. */
export function onEach(hear: Listener): void {
  listeners.push(hear);
}

export function send(intent: Intent): Reply {
  if (earlyPlay && PLAY.includes(intent.type)) {
    earlyPlay.push(intent);
    return {};
  }
  if (!python) return {};
  const seed = Math.floor(Math.random() * 2 ** 32);
  const envelope: Envelope = { intent, seed, now: Date.now(), today: today(), spent: takeSpent() };
  const reply: Reply = JSON.parse(python(toPython(envelope)));
  publish(reply, intent);
  return reply;
}

/** Return what was played before the saves were open. From now on, play goes straight to Python. */
export function takeEarlyPlay(): Intent[] {
  const played = earlyPlay ?? [];
  earlyPlay = undefined;
  return played;
}

/** Nothing, until the saves are open. */
export function query<Kind extends keyof Queries>(
  intent: Intent & { type: Kind },
): Queries[Kind] | undefined {
  return (send(intent) as Partial<Queries>)[intent.type];
}

export function publish(reply: Reply, intent: Intent, onFault?: () => void): void {
  latest.view = reply.view ?? latest.view;
  latest.settings = reply.settings ?? latest.settings;
  tellEach(listeners, [reply, intent], onFault);
}

/** The part of the page that an intent comes from, or that a worker's answer is for. */
export const senderOf = (intent: Intent): Intent["type"] | Waiter =>
  intent.type === "answer" ? intent.waiter : intent.type;
