// Shows how far an import, an export or a reset has got.
import { byId } from "../shell/dom";
import type { Progress } from "../store/log-client";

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
