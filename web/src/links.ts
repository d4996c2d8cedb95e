// Following a link to a deal.
import { send } from "./engine";
import { warn } from "./notices";
import { confirmLeaving } from "./sheets/confirm";

export async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.length < 2) return;
  const fragment = decoded(hash);
  const { error, offer } = send({ type: "link", fragment });
  if (error) warn("link", `That link cannot be used: ${error}.`);
  if (offer && (await confirmLeaving(`This link opens ${offer}.`, "Open the link"))) {
    send({ type: "link", fragment, confirmed: true });
  }
  // Once it is answered the link is spent, and a reload resumes whatever is on the table.
  if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
}

function decoded(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}
