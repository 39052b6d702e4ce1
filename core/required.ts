/** Asserts an invariant: the value is there. A failure is a bug, never bad input. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
