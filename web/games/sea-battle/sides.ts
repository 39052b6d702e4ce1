import type { Seat } from '../../../core/game.ts';
import type { SeaState, Team } from '../../../core/games/sea-battle/state.ts';

/** Whose a ship or shell is, to whoever is looking. */
export type Side = 'own' | 'friend' | 'foe';

/** A watcher sees the first team as friends, so that the two can be told apart. */
export function ownTeam(state: SeaState, mySeat: Seat | null): Team {
  return (mySeat === null ? null : state.ships[mySeat]?.team) ?? 0;
}

export function sideOf(state: SeaState, mySeat: Seat | null, seat: Seat): Side {
  if (seat === mySeat) return 'own';
  return state.ships[seat]?.team === ownTeam(state, mySeat) ? 'friend' : 'foe';
}
