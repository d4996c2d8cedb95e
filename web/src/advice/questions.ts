// Carries Python's questions to the workers, and their answers back.
import { isReviewing, onAny, send } from "../bridge/intents";
import type { Answer, Question, Reply, Waiter } from "../bridge/protocol";
import { WorkerClient } from "./worker-client";

const quick = new WorkerClient(deliver);
// A long search has a worker to itself, so that it holds up no hint and can be cut short.
const deep = new WorkerClient((question, answer) => {
  const { questions } = deliver(question, answer);
  if (!questions?.some((next) => next.deep)) deep.dismiss();
});

export function startQuestions(): void {
  onAny(["questions", "view"], ({ questions = [], view }, { type }) => {
    const afresh = type !== "answer" && questions.some((question) => question.deep);
    if (afresh || (view && !isReviewing(view))) deep.dismiss();
    for (const question of questions) (question.deep ? deep : quick).ask(question);
  });
}

export function neverMind(waiter: Waiter): void {
  if (deep.isAwaitedBy(waiter)) deep.dismiss();
  send({ type: "never_mind", waiter });
}

function deliver({ waiter, id }: Question, answer?: Answer): Reply {
  return send({ type: "answer", waiter, question: id, answer });
}
