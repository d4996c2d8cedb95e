// Following a link to a deal.

import { warn } from "../shell/notices";
import { sendLeaving } from "./confirm";

/** Open the deal that the address names after its `#`, if any, and take that part off. */
export async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.length < 2) return;
  // A link is used only once, so that neither a reload nor Back opens it again.
  history.replaceState(null, "", location.pathname + location.search);
  const { error } = await sendLeaving({ type: "link", fragment: decoded(hash), size: hash.length });
  if (error) warn("link", error);
}

/** Return the text with its percent escapes decoded, or unchanged if they are malformed. */
export function decoded(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}
