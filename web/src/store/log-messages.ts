// What the page and the log worker tell each other.
import type { LogOutcome, Reset, Text } from "../bridge/protocol";

/** With neither, the log is only counted. */
export interface Job {
  file?: File;
  reset?: Reset;
}

export type Outcome = LogOutcome & { error?: Text };

export interface LogMessage {
  progress?: number;
  outcome?: Outcome;
}

export const failure = (id: string): Outcome => ({ error: [{ id, values: {} }] });
