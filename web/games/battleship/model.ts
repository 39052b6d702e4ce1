/** Everything that the picture and the panels show, worked out once from the table. */
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/games/battleship/fleet.ts';
import { phaseOf } from '../../../core/games/battleship/rules.ts';
import { foeOf, sideOf } from '../../../core/games/battleship/state.ts';
import { Draft } from './draft.ts';
import { Gunfire } from './gunfire.ts';
import type { BattleshipHandle } from './handle.ts';
import { type Waters, watersOf } from './waters.ts';
import type { Audience } from './words.ts';

/** The player's own board is the near one; for a watcher, that of the first seat. */
export const SHORES = ['near', 'far'] as const;
export type Shore = (typeof SHORES)[number];

export interface Model {
  readonly handle: BattleshipHandle;
  readonly gunfire: Gunfire;
  readonly draft: Draft;
  readonly audience: ReadonlySignal<Audience>;
  /** The player is placing a fleet, and has not pressed "Ready". */
  readonly placing: ReadonlySignal<boolean>;
  readonly mayFire: ReadonlySignal<boolean>;
  readonly waters: Readonly<Record<Shore, ReadonlySignal<Waters>>>;
  /** The cell of enemy waters under the mouse or the keyboard's cursor. */
  readonly pointed: Signal<Cell | null>;
}

export function createModel(handle: BattleshipHandle): Model {
  const gunfire = new Gunfire(handle.state.peek());
  const draft = new Draft(handle.state.peek());
  const placing = computed(() => {
    const seat = handle.mySeat.value;
    const state = handle.state.value;
    const isOpen = seat !== null && phaseOf(state) === 'placing' && sideOf(state, seat).commitment === null;
    return isOpen && handle.table.value.phase === 'playing' && !handle.secret.value?.note;
  });
  const watersAt = (seat: Seat): Waters => {
    const own = placing.value ? draft.fleet.value : (handle.secret.value?.note ?? null);
    const known = seat === handle.mySeat.value ? own : handle.ending && sideOf(handle.ending, seat).fleet;
    return watersOf(gunfire.shown.value, seat, known);
  };
  const nearSeat = computed(() => handle.mySeat.value ?? 0);
  return {
    handle,
    gunfire,
    draft,
    placing,
    audience: computed(() => ({
      mySeat: handle.mySeat.value,
      names: handle.players.value.map((player) => player?.name ?? ''),
    })),
    mayFire: computed(() => handle.mustMove.value && phaseOf(handle.state.value) === 'firing'),
    waters: { near: computed(() => watersAt(nearSeat.value)), far: computed(() => watersAt(foeOf(nearSeat.value))) },
    pointed: signal(null),
  };
}

/** Keeps the model up with the table. Returns what stops that. */
export function runModel({ handle, gunfire }: Model): () => void {
  const stop = effect(() => {
    const pending = handle.pending.value;
    gunfire.follow(handle.state.value, pending?.type === 'fire' ? pending.cell : null);
  });
  return () => {
    stop();
    gunfire.stop();
  };
}
