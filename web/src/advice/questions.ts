// Carries Python's questions to the workers and their answers back, and stops any that Python drops.
import { onAny, send } from "../bridge/intents";
import type { Answer, Question, Waiter } from "../bridge/protocol";
import { WorkerClient } from "./worker-client";

// Ending a worker loses what it has worked out, so it first gets this long to finish by itself.
const GRACE_MS = 1000;

const quick = new WorkerClient(deliver, GRACE_MS);
// A long search has a worker to itself, so that it holds up no hint.
const deep = new WorkerClient(deliver, 0);
const awaited = new Map<number, Waiter>();

export function startQuestions(): void {
  onAny(["questions", "dropped"], ({ questions = [], dropped = [] }) => {
    for (const question of questions) {
      awaited.set(question.id, question.waiter);
      (question.deep ? deep : quick).ask(question);
    }
    for (const id of dropped) {
      awaited.delete(id);
      for (const worker of [quick, deep]) worker.drop(id);
    }
    deep.endIfIdle();
  });
}

/** Whether this part of the page is waiting for an answer. */
export const isWaiting = (waiter: Waiter) => [...awaited.values()].includes(waiter);

export function neverMind(waiter: Waiter): void {
  send({ type: "never_mind", waiter });
}

function deliver({ waiter, id }: Question, answer?: Answer): void {
  awaited.delete(id);
  send({ type: "answer", waiter, question: id, answer });
  deep.endIfIdle();
}
