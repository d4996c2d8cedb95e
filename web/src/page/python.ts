// Gets the page's entry point into Python from the running interpreter.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

declare global {
  /** Set by runtime.ts, whose script runs first, with all that the page needs already imported. */
  const interpreter: Promise<MicroPython>;
}

/** A Python module's `send` function, which takes JSON and returns JSON. */
export type Python = (text: string) => string;

/** Wait for the interpreter, and return the function that handles the page's intents. */
export async function startPython(): Promise<Python> {
  return (await interpreter).pyimport("canfield.app.page.router").send;
}
