import type { Seat } from '../../../core/game.ts';
import type { Shot } from '../../../core/games/battleship/answers.ts';
import { chartOf, wrecksOf } from '../../../core/games/battleship/chart.ts';
import { type Fleet, SHIPS, type Ship } from '../../../core/games/battleship/fleet.ts';
import { type BattleshipState, shotsAt, sideOf } from '../../../core/games/battleship/state.ts';

/** One player's board, as this viewer knows it. */
export interface Waters {
  readonly seat: Seat;
  /** All of a fleet that is known; of any other, the wrecks that the answers give away. */
  readonly berths: Partial<Fleet>;
  readonly sunk: readonly Ship[];
  readonly shots: readonly Shot[];
}

/** `known` is the fleet if the viewer knows it before it is opened: their own, or any in a replay. */
export function watersOf(state: BattleshipState, seat: Seat, known: Fleet | null): Waters {
  const shots = shotsAt(state, seat);
  const sunk = SHIPS.filter((ship) => shots.some(({ answer }) => answer === ship));
  const fleet = sideOf(state, seat).fleet ?? known;
  const berths = fleet ?? (sunk.length > 0 ? wrecksOf(chartOf(shots, state.settings.apart)) : {});
  return { seat, berths, sunk, shots };
}
