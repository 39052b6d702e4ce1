import * as v from 'valibot';

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength));
}

export function list<Input, Item>(
  item: v.GenericSchema<Input, Item>,
  maxLength: number,
): v.GenericSchema<readonly Input[], readonly Item[]> {
  return v.pipe(v.array(item), v.maxLength(maxLength));
}

/** An id, a count or a time. */
export const whole = integer(0, Number.MAX_SAFE_INTEGER);
export const uint32 = integer(0, 0xffff_ffff);
