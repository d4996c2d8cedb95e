// The one way to Python: send an intent, and every listener hears the reply.
import { takeSpent, today } from "../shell/clock";
import { tellEach } from "../shell/listeners";
import { toPython } from "./json";
import type { Envelope, Intent, Reply, Settings, Topic, View } from "./protocol";
import type { Python } from "./python";

type Listener = (reply: Reply, intent: Intent) => void;

const listeners: Listener[] = [];
let python: Python | undefined;

/** The latest of each, for those who need them between replies. */
export const latest: { view?: View; settings?: Settings } = {};

export const isReviewing = ({ playback }: View) => Boolean(playback) && playback !== "finishing";

export function connect(opened: Python): void {
  python = opened;
}

export function onReply(listener: Listener): void {
  listeners.push(listener);
}

export function send(intent: Intent): Reply {
  if (!python) return {};
  const seed = Math.floor(Math.random() * 2 ** 32);
  const envelope: Envelope = { intent, seed, now: Date.now(), today: today(), spent: takeSpent() };
  const reply: Reply = JSON.parse(python(toPython(envelope)));
  publish(reply, intent);
  return reply;
}

export function publish(reply: Reply, intent: Intent, onFault?: () => void): void {
  latest.view = reply.view ?? latest.view;
  latest.settings = reply.settings ?? latest.settings;
  tellEach(listeners, [reply, intent], onFault);
}

/** What an intent is about: its type, or for a worker's answer the type that asked the question. */
export function topicOf(intent: Intent): Intent["type"] | Topic {
  return intent.type === "answer" ? intent.topic : intent.type;
}
