// The page's way into Python.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

declare global {
  /** Set by runtime.ts, whose script runs first, with all that the page needs already imported. */
  const interpreter: Promise<MicroPython>;
}

export type Python = (text: string) => string;

export async function startPython(): Promise<Python> {
  return (await interpreter).pyimport("canfield.app.page.router").send;
}
