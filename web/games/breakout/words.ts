import { STEPS_PER_SECOND } from '../../../core/game.ts';
import type { BreakoutSettings } from '../../../core/games/breakout/settings.ts';
import type { BreakoutState } from '../../../core/games/breakout/state.ts';

export const LAYOUT_NAMES: Readonly<Record<BreakoutSettings['layout'], string>> = {
  random: 'Any, by chance',
  breakwater: 'Breakwater',
  diamond: 'Diamond',
  channels: 'Channels',
  atoll: 'Atoll',
  hourglass: 'Hourglass',
  whirlpool: 'Whirlpool',
};

/** Rounded up, so that 0 shows only when the time is really over. */
export function wholeSeconds(steps: number): number {
  return Math.ceil(steps / STEPS_PER_SECOND);
}

export function secondsLeft({ court, endsAt }: BreakoutState): number {
  return wholeSeconds(endsAt - court.step);
}
