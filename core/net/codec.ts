import { Decoder, Encoder } from '@msgpack/msgpack';
import * as v from 'valibot';

const encoder = new Encoder();
// The decoder allocates an array as soon as it reads a length, so lengths are capped well above any real one.
const decoder = new Decoder({ maxArrayLength: 4096, maxMapLength: 1024, maxExtLength: 0 });

export const bytesSchema: v.GenericSchema<Uint8Array> = v.instance(Uint8Array);

export function encode(data: unknown): Uint8Array {
  return encoder.encode(data);
}

/** Null unless the bytes are MessagePack of that shape. */
export function decode<Value>(schema: v.GenericSchema<unknown, Value>, bytes: Uint8Array): Value | null {
  try {
    return v.parse(schema, decoder.decode(bytes), { abortEarly: true });
  } catch {
    return null;
  }
}
