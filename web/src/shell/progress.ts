// Shows how far an import, an export or a reset has got.

import type { Progress } from "../saves/log-client";
import { byId } from "./dom";

/** Show the progress bar with this id for as long as the work lasts. */
export async function withProgress<Value>(
  id: string,
  work: (onProgress: Progress) => Promise<Value>,
): Promise<Value> {
  const bar = byId<HTMLProgressElement>(id);
  [bar.hidden, bar.value] = [false, 0];
  bar.scrollIntoView({ block: "nearest" });
  try {
    return await work((share) => {
      bar.value = share;
    });
  } finally {
    bar.hidden = true;
  }
}
