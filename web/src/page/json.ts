// Encodes what is sent to Python.

/**
 * Return a message as JSON, with null for each undefined or bigint. Damaged storage can hold such
 * values, which JSON cannot express, and Python must still get the chance to refuse them.
 */
export function toPython(message: object): string {
  return JSON.stringify(message, (_key, value: unknown) =>
    value === undefined || typeof value === "bigint" ? null : value,
  );
}
