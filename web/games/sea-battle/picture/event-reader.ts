import { EVENT_LIFE_STEPS } from '../../../../core/games/sea-battle/events.ts';
import type { SeaEvent, SeaState } from '../../../../core/games/sea-battle/state.ts';
import { seconds } from '../../../../core/games/sea-battle/units.ts';

/** What happened longer ago than this was missed, in a hidden tab or before joining, and is not shown late. */
export const FRESH_STEPS = seconds(0.4);

export interface EventBatch {
  /** Time jumped, to a new round, a seek or the end of a hidden spell: whatever is still animating is out of date. */
  readonly cut: boolean;
  readonly events: readonly SeaEvent[];
}

/** The same for an event in any copy of the state. */
function nameOf(event: SeaEvent): string {
  if ('shot' in event) return `${event.type} ${event.seat} ${event.shot}`;
  if ('victim' in event) return `${event.type} ${event.step} ${event.gunner} ${event.victim}`;
  return `${event.type} ${event.step} ${'seat' in event ? event.seat : ''}`;
}

/**
 * Hands out each confirmed event once. Going by the step alone would not do: a new host's snapshot can turn the round
 * back a little, and a late move can revise an extrapolated step. Then some events come again and others are new.
 */
export class EventReader {
  #step: number | null = null;
  /** Events before this step are from before the last cut. */
  #firstStep = 0;
  readonly #readAt = new Map<string, number>();

  read(state: SeaState): EventBatch {
    const { step } = state;
    const last = this.#step;
    if (step === last) return { cut: false, events: [] };
    this.#step = step;

    const cut = last === null || Math.abs(step - last) > EVENT_LIFE_STEPS;
    for (const [name, readAt] of this.#readAt) {
      if (cut || readAt < step - 2 * EVENT_LIFE_STEPS) this.#readAt.delete(name);
    }
    this.#firstStep = cut ? step : Math.min(this.#firstStep, step);
    const after = Math.max(this.#firstStep - 1, step - FRESH_STEPS);
    const events = state.events.filter((event) => event.step > after && !this.#readAt.has(nameOf(event)));
    for (const event of events) this.#readAt.set(nameOf(event), event.step);
    return { cut, events };
  }
}
