// Carries Python's questions to the workers, and their answers back.
import { onReply, send } from "../bridge/intents";
import type { Answer, Question, Topic } from "../bridge/protocol";
import { WorkerClient } from "./worker-client";

const quick = new WorkerClient(deliver);
// A long search has a worker to itself, so that it holds up no hint and can be cut short.
const deep = new WorkerClient((question, answer) => {
  deep.dismiss();
  deliver(question, answer);
});

export function startQuestions(): void {
  onReply(({ question, view }) => {
    if (view || question?.deep) deep.dismiss();
    if (question) (question.deep ? deep : quick).ask(question);
  });
}

export function neverMind(topic: Topic): void {
  if (topic !== "deal") deep.dismiss();
  send({ type: "never_mind", topic });
}

function deliver({ topic, id }: Question, answer?: Answer): void {
  send({ type: "answer", topic, id, answer });
}
