// localStorage, for the few things that cannot wait for IndexedDB. It may be blocked or full.
const PREFIX = "canfield-";

/** Return the value stored under a name, or undefined if it is missing or cannot be read. */
export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Store a value as JSON, or remove it if it is undefined. Return whether that worked. */
export function remember(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Return the stored names that begin with `start`, sorted. */
export function namesStarting(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}
