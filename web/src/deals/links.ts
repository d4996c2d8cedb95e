// Following a link to a deal.

import { warn } from "../shell/notices";
import { sendLeaving } from "./confirm";

export async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.length < 2) return;
  const { error } = await sendLeaving({ type: "link", fragment: decoded(hash), size: hash.length });
  if (error) warn("link", error);
  // Once it is answered the link is spent, and a reload resumes whatever is on the table.
  if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
}

export function decoded(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}
