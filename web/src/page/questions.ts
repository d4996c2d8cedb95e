// Carries Python's questions to the workers, and their replies back. A question is work too slow
// for the page's own thread, such as finding a hint. Only Python cancels a question.
import { on, send } from "./intents";
import type { Panel, Question, WorkersReply } from "./protocol";
import { WorkerClient } from "./worker-client";

// Ending a worker loses what it has worked out, so it first gets this long to finish by itself.
const GRACE_MS = 1000;

const quick = new WorkerClient(deliver, GRACE_MS);
// A long search has a worker to itself, so that it holds up no hint.
const slow = new WorkerClient(deliver, 0);
/** The unanswered questions by id, each with its panel: the part of the page that waits for it. */
const awaited = new Map<number, Panel>();

/** Pass each of Python's questions to a worker, and drop those that Python cancels. */
export function startQuestions(): void {
  on("question", (question) => {
    awaited.set(question.id, question.panel);
    (question.is_slow ? slow : quick).ask(question);
  });
  on("dropped", (id) => {
    awaited.delete(id);
    for (const worker of [quick, slow]) worker.drop(id);
    slow.endIfIdle();
  });
}

/** Return whether this panel is waiting for a worker. */
export const isWaiting = (panel: Panel) => [...awaited.values()].includes(panel);

/** Ask Python to cancel the work that this panel is waiting for. */
export function cancel(panel: Panel): void {
  send({ type: "cancel", panel });
}

/** Give Python a worker's reply, or tell it that there is none because the worker keeps failing. */
function deliver({ panel, id }: Question, reply?: WorkersReply): void {
  awaited.delete(id);
  send({ type: "answer", panel, question: id, reply });
  slow.endIfIdle();
}
