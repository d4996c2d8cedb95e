// Following a link to a deal.

import { sendLeaving } from "../sheets/confirm";
import { today } from "./clock";
import { warn } from "./notices";
import { text } from "./text";

export async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.length < 2) return;
  const link = {
    type: "link",
    fragment: decoded(hash),
    size: hash.length,
    today: today(),
  } as const;
  const { error } = await sendLeaving(link, text("offer-link-yes"));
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
