// Runs one piece of work at a time, and again after a failure, ever more slowly.

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;

export class Turns {
  running: Promise<void> | undefined;
  private wanted = false;
  private retryMs = FIRST_RETRY_MS;
  private retry = 0;

  /** `ended` hears how each run of turns went. After an error, it says whether to try again. */
  constructor(
    private readonly turn: () => Promise<void>,
    private readonly ended: (failure?: { error: unknown }) => boolean,
  ) {}

  /** Resolves once a turn that began after this call is over. */
  readonly take = (): Promise<void> => {
    this.wanted = true;
    this.running ??= Promise.resolve().then(() => this.run());
    return this.running;
  };

  private async run(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (this.wanted) {
        this.wanted = false;
        await this.turn();
      }
      this.retryMs = FIRST_RETRY_MS;
      this.ended();
    } catch (error) {
      if (this.ended({ error })) this.retry = setTimeout(this.take, this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
    } finally {
      this.running = undefined;
    }
  }
}
