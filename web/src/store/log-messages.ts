// What the log worker tells the page.
import type { LogOutcome, Text } from "../bridge/protocol";

export type Outcome = LogOutcome & { error?: Text };

export interface LogMessage {
  progress?: number;
  outcome?: Outcome;
}

export const failure = (id: string): Outcome => ({ error: [{ id, values: {} }] });
