// Writes that are not yet in the database. Storing one twice does no more than storing it once.
import type { Records, Write } from "../bridge/protocol";

/** Each record to set aside gets a name, or a repeat would take its successor as well. */
export function named(write: Write, revision: string): Write {
  const [stamp] = revision.split(" ");
  return { ...write, aside: write.aside?.map((each, at) => ({ id: `${stamp}/${at}`, ...each })) };
}

export function joined(earlier: Write = {}, later: Write = {}): Write {
  const aside = [...(earlier.aside ?? []), ...(later.aside ?? [])];
  return {
    state: { ...earlier.state, ...later.state },
    log: { ...later.log, ...earlier.log },
    amended: { ...earlier.amended, ...later.amended },
    aside: [...new Map(aside.map((each) => [each.id, each])).values()],
  };
}

/** The state as it will be once the write is stored. */
export function stateAfter(stored: Records, write: Write = {}): Records {
  const records = { ...stored };
  for (const { store, key } of write.aside ?? []) {
    if (store === "state") delete records[String(key)];
  }
  return { ...records, ...write.state };
}

/** Likewise for one game's result. */
export function resultAfter(stored: unknown, key: string, write: Write = {}): unknown {
  return write.amended?.[key] ?? stored ?? write.log?.[key];
}
