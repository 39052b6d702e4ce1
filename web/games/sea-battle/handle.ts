import type { SeaSettings } from '../../../core/games/sea-battle/settings.ts';
import type { SeaState } from '../../../core/games/sea-battle/state.ts';
import type { TableHandle } from '../view.ts';

export type SeaHandle = TableHandle<SeaState, number, SeaSettings>;

export interface HudProps {
  readonly handle: SeaHandle;
}
