// Carries Python's questions to the workers, and their answers back.
import { isReviewing, onReply, send } from "../bridge/intents";
import type { Answer, Question, Reply, Topic } from "../bridge/protocol";
import { WorkerClient } from "./worker-client";

const quick = new WorkerClient(deliver);
// A long search has a worker to itself, so that it holds up no hint and can be cut short.
const deep = new WorkerClient((question, answer) => {
  const { questions } = deliver(question, answer);
  if (!questions?.some((next) => next.deep)) deep.dismiss();
});

export function startQuestions(): void {
  onReply(({ questions = [], view }, { type }) => {
    const afresh = type !== "answer" && questions.some((question) => question.deep);
    if (afresh || (view && !isReviewing(view))) deep.dismiss();
    for (const question of questions) (question.deep ? deep : quick).ask(question);
  });
}

export function neverMind(topic: Topic): void {
  if (topic === "verdict") deep.dismiss();
  send({ type: "never_mind", topic });
}

function deliver({ topic, id }: Question, answer?: Answer): Reply {
  return send({ type: "answer", topic, id, answer });
}
