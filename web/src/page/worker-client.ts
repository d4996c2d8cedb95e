// The page's side of one advice worker, which is started when first needed and again if it dies.

import { root } from "../shell/dom";
import type { Question, WorkersReply } from "./protocol";

/** A message from the worker. A message with no field set only says that the worker is alive. */
export interface WorkerMessage {
  ready?: boolean;
  reply?: WorkersReply;
  failed?: string;
}

// A worker counts as dead if it takes this long to start, or is silent this long on a question.
const STARTING_MS = 20_000;
const SILENCE_MS = 2500;
const ATTEMPTS = 3;

/** Queues questions for one worker, sends them one at a time, and replaces a worker that dies. */
export class WorkerClient {
  private worker: Worker | undefined;
  private ready = false;
  private current: Question | undefined;
  private waiting: Question[] = [];
  private attempts = 0;
  private watchdog = 0;

  /**
   * Make a client that calls `hear` with each question and its reply, or with no reply if the
   * worker keeps failing. A worker that is still on a dropped question after `graceMs` is ended,
   * and the next question starts another.
   */
  constructor(
    private readonly hear: (question: Question, reply?: WorkersReply) => void,
    private readonly graceMs: number,
  ) {}

  /** Queue a question, ahead of any that are already waiting. */
  ask(question: Question): void {
    this.waiting.unshift(question);
    this.next();
  }

  /** Cancel a question. If the worker has begun it, end the worker unless it finishes in time. */
  drop(id: number): void {
    this.waiting = this.waiting.filter((question) => question.id !== id);
    if (this.current?.id !== id) return;
    setTimeout(() => {
      if (this.current?.id !== id) return;
      this.stop();
      this.next();
    }, this.graceMs);
  }

  /** End the worker if it has nothing to do, to free its memory. */
  endIfIdle(): void {
    if (!this.current && !this.waiting.length) this.stop();
  }

  /** End the worker, and forget the question that it was on. */
  private stop(): void {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = this.current = undefined;
    this.ready = false;
  }

  /** Send the next question if the worker is free and ready, starting a worker if there is none. */
  private next(): void {
    if (this.current || !this.waiting.length) return;
    if (!this.worker) this.start();
    if (!this.ready) return;
    this.current = this.waiting.shift();
    this.worker?.postMessage(this.current);
    this.watch(SILENCE_MS);
  }

  /** Start a worker. Once it has been replaced, its messages and errors are ignored. */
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

  /** Treat the worker as dead unless it sends a message within `patience` milliseconds. */
  private watch(patience: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.died(), patience);
  }

  /** Handle a message from the worker: a failure, a sign of life, "ready", or a reply. */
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
        // A reply may lead straight to another question, as each of a review's does. One that was
        // asked in the meantime starts first, or it would have to wait for the whole series.
        if (this.waiting.some(({ id }) => id > question.id)) this.next();
        this.hear(question, reply);
      }
      this.next();
    }
  }

  /** Try again with a new worker. After too many failures in a row, give up on every question. */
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
