import * as v from 'valibot';
import { integer } from '../../schemas.ts';
import { LAYOUTS } from './layouts.ts';

export const MIN_SECONDS = 15;
export const MAX_SECONDS = 600;
export const LAYOUT_CHOICES = ['random', ...LAYOUTS] as const;

export const settingsSchema = v.object({
  layout: v.picklist(LAYOUT_CHOICES),
  seconds: integer(MIN_SECONDS, MAX_SECONDS),
});
export type BreakoutSettings = Readonly<v.InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: BreakoutSettings = { layout: 'random', seconds: 180 };
