// localStorage, for the two things that cannot wait for IndexedDB. Either can be done without.
const PREFIX = "canfield-";

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Blocked or full. IndexedDB reports whether the game can be saved.
  }
}
