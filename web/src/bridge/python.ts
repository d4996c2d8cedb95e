// The page's way into Python.
import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";

declare global {
  /** Set by runtime.ts, with all that the page needs already imported. */
  const interpreter: Promise<MicroPython>;
}

export type Python = (text: string) => string;

export async function startPython(): Promise<Python> {
  // The two scripts run in whichever order they come. If that one never does, the markup says so.
  if (!("interpreter" in self)) {
    await new Promise((loaded) =>
      document.getElementById("loader")?.addEventListener("load", loaded),
    );
  }
  return (await interpreter).pyimport("canfield.app.router").send;
}
