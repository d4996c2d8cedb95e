// Calls a list of listeners, so that one that throws cannot stop the rest.

/** Call each listener with these arguments. An error goes to `onFault`, and the rest still run. */
export function tellEach<Args extends unknown[]>(
  listeners: ((...args: Args) => void)[],
  args: Args,
  onFault: (error: unknown) => void = reportError,
): void {
  for (const listener of listeners) {
    try {
      listener(...args);
    } catch (error) {
      onFault(error);
    }
  }
}
