/** Damaged storage can hold values that JSON has no word for. Python must still get to refuse them. */
export function toPython(message: object): string {
  return JSON.stringify(message, (_key, value: unknown) =>
    value === undefined || typeof value === "bigint" ? null : value,
  );
}
