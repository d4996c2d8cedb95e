/** A fault in one is reported, and the others still hear. */
export function tellEach<Told extends unknown[]>(
  listeners: ((...told: Told) => void)[],
  told: Told,
  onFault: (error: unknown) => void = reportError,
): void {
  for (const listener of listeners) {
    try {
      listener(...told);
    } catch (error) {
      onFault(error);
    }
  }
}
