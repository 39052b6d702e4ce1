import * as v from 'valibot';
import { integer } from '../../schemas.ts';

export const LENGTHS = ['hand', 'wind', 'four-winds'] as const;

export const settingsSchema = v.object({
  minFaan: integer(0, 5),
  /** Never below the highest minimum, so that a limit hand always wins. */
  limit: integer(5, 13),
  flowers: v.boolean(),
  length: v.picklist(LENGTHS),
  /** Null for no limit. */
  turnSeconds: v.nullable(integer(5, 300)),
  claimSeconds: v.nullable(integer(3, 300)),
});
export type MahjongSettings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: MahjongSettings = {
  minFaan: 3,
  limit: 10,
  flowers: true,
  length: 'wind',
  turnSeconds: 45,
  claimSeconds: 15,
};
