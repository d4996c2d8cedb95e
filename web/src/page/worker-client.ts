// One worker: started when it is first needed, and again if it dies.

import { root } from "../shell/dom";
import type { Question, WorkersReply } from "./protocol";

/** One with no field set only says that the worker is alive. */
export interface WorkerMessage {
  ready?: boolean;
  reply?: WorkersReply;
  failed?: string;
}

const STARTING_MS = 20_000;
const SILENCE_MS = 2500;
const ATTEMPTS = 3;

export class WorkerClient {
  private worker: Worker | undefined;
  private ready = false;
  private current: Question | undefined;
  private waiting: Question[] = [];
  private attempts = 0;
  private watchdog = 0;

  /**
   * `hear` gets no answer if the worker keeps failing. A worker that is still on a dropped question
   * after `graceMs` is ended, and the next question starts another.
   */
  constructor(
    private readonly hear: (question: Question, reply?: WorkersReply) => void,
    private readonly graceMs: number,
  ) {}

  /** The latest question goes first. */
  ask(question: Question): void {
    this.waiting.unshift(question);
    this.next();
  }

  drop(id: number): void {
    this.waiting = this.waiting.filter((question) => question.id !== id);
    if (this.current?.id !== id) return;
    setTimeout(() => {
      if (this.current?.id !== id) return;
      this.stop();
      this.next();
    }, this.graceMs);
  }

  /** Give the worker's memory back, if it has nothing to do. */
  endIfIdle(): void {
    if (!this.current && !this.waiting.length) this.stop();
  }

  private stop(): void {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = this.current = undefined;
    this.ready = false;
  }

  private next(): void {
    if (this.current || !this.waiting.length) return;
    if (!this.worker) this.start();
    if (!this.ready) return;
    this.current = this.waiting.shift();
    this.worker?.postMessage(this.current);
    this.watch(SILENCE_MS);
  }

  private start(): void {
    const worker = new Worker(root.dataset.worker ?? "");
    worker.onmessage = ({ data }) => worker === this.worker && this.heard(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.died();
    };
    this.worker = worker;
    this.watch(STARTING_MS);
  }

  private watch(patience: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.died(), patience);
  }

  private heard({ ready, reply, failed }: WorkerMessage): void {
    const question = this.current;
    if (failed) this.died();
    else if (!ready && !reply) this.watch(SILENCE_MS);
    else {
      clearTimeout(this.watchdog);
      this.ready = true;
      this.current = undefined;
      if (question) {
        this.attempts = 0;
        this.hear(question, reply);
      }
      this.next();
    }
  }

  private died(): void {
    if (this.current) this.waiting.push(this.current);
    this.stop();
    if (++this.attempts < ATTEMPTS) {
      this.next();
      return;
    }
    this.attempts = 0;
    for (const question of this.waiting.splice(0)) this.hear(question);
  }
}
