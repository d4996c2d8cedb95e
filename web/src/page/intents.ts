// The page's one way to Python. `send` takes an intent there, and Python replies with a list of
// effects. Each part of the page listens for the effects that concern it.
import { takeSpent, today } from "../shell/clock";
import { tellEach } from "../shell/listeners";
import { toPython } from "./json";
import type { Effects, Envelope, Intent, Panel, Queries, Settings, TableView } from "./protocol";
import type { Python } from "./python";

type Effect = [name: string, value: unknown];
/** A reply's effects by name. Where it has several of one name, this has the last. */
export type Reply = Partial<Effects>;
type Listener = (reply: Reply, intent: Intent, effects: Effect[]) => void;

const listeners: Listener[] = [];
let python: Python | undefined;
// The last table is painted before Python is ready, and the player may play on it straight away.
const PLAY: Intent["type"][] = ["tap", "move", "draw", "activate", "all_up", "undo", "redo"];
let earlyPlay: Intent[] | undefined = [];

/** The latest view and settings, for code that needs them between replies. */
export const latest: { view?: TableView; settings?: Settings } = {};

/** Return whether a view is of a review, or of another line that can be stepped through. */
export const isReviewing = ({ mode }: TableView) =>
  mode === "review" || mode === "walkthrough" || mode === "explore";

/** Start sending intents to Python, now that it is ready. */
export function connect(opened: Python): void {
  python = opened;
}

/** Call `hear` with the value of every effect that has this name. */
export function on<Name extends keyof Effects>(
  name: Name,
  hear: (value: Effects[Name], intent: Intent) => unknown,
): void {
  listeners.push((_, intent, effects) => {
    for (const effect of effects) if (effect[0] === name) hear(effect[1] as Effects[Name], intent);
  });
}

/** Call `hear` once for each reply that has any of these effects, with all of them together. */
export function onAny<Name extends keyof Effects>(
  names: Name[],
  hear: (reply: Pick<Reply, Name>, intent: Intent) => unknown,
): void {
  listeners.push((reply, intent) => names.some((name) => name in reply) && hear(reply, intent));
}

/** Call `hear` after every reply, even an empty one. */
export function onEach(hear: () => void): void {
  listeners.push(hear);
}

/** Have Python handle an intent, tell the listeners of its effects, and return them. */
export function send(intent: Intent): Reply {
  if (earlyPlay && PLAY.includes(intent.type)) {
    earlyPlay.push(intent);
    return {};
  }
  if (!python) return {};
  const seed = Math.floor(Math.random() * 2 ** 32);
  const envelope: Envelope = { intent, seed, now: Date.now(), today: today(), spent: takeSpent() };
  return publish(JSON.parse(python(toPython(envelope))), intent);
}

/** Return what was played before the saves were open. From now on, play goes straight to Python. */
export function takeEarlyPlay(): Intent[] {
  const played = earlyPlay ?? [];
  earlyPlay = undefined;
  return played;
}

/** Ask Python for a value. It is undefined until the saves are open. */
export function query<Kind extends keyof Queries>(
  intent: Intent & { type: Kind },
): Queries[Kind] | undefined {
  return (send(intent) as Partial<Queries>)[intent.type];
}

/** Tell the listeners of these effects, and return them by name. */
export function publish(effects: Effect[], intent: Intent, onFault?: () => void): Reply {
  const reply: Reply = Object.fromEntries(effects);
  latest.view = reply.view ?? latest.view;
  latest.settings = reply.settings ?? latest.settings;
  tellEach(listeners, [reply, intent, effects], onFault);
  return reply;
}

/** Return an intent's type or, for a worker's answer, the panel that was waiting for it. */
export const senderOf = (intent: Intent): Intent["type"] | Panel =>
  intent.type === "answer" ? intent.panel : intent.type;
