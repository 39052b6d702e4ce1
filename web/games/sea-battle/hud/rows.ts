import type { Seat } from '../../../../core/game.ts';
import { standings } from '../../../../core/games/sea-battle/queries.ts';
import type { SeaState, Ship, Team } from '../../../../core/games/sea-battle/state.ts';
import type { Player } from '../../../../core/room/state.ts';
import type { SeaHandle } from '../handle.ts';

/** How a ship stands to whoever is looking. */
export type Side = 'me' | 'friend' | 'foe';

export interface Row {
  readonly seat: Seat;
  readonly player: Player;
  readonly side: Side;
  /** Equal scores share a place. */
  readonly place: number;
  readonly score: number;
  readonly away: boolean;
}

/** A watcher sees the first team as a player of that team would. */
export function ownTeam(state: SeaState, mySeat: Seat | null): Team {
  return (mySeat === null ? null : state.ships[mySeat]?.team) ?? 0;
}

export function sideOf(state: SeaState, seat: Seat, mySeat: Seat | null): Side {
  if (seat === mySeat) return 'me';
  return state.ships[seat]?.team === ownTeam(state, mySeat) ? 'friend' : 'foe';
}

/** Best first, each with whatever else a table shows of its ship. */
export function rowsOf<More>(handle: SeaHandle, more: (ship: Ship, player: Player) => More): (Row & More)[] {
  const state = handle.state.value;
  const ships = standings(state);
  return ships.flatMap((ship) => {
    const { seat, score } = ship;
    const player = handle.players.value[seat];
    if (!player) return [];
    const side = sideOf(state, seat, handle.mySeat.value);
    const place = 1 + ships.findIndex((other) => other.score === score);
    return { seat, player, side, place, score, away: handle.away.value.has(player.id), ...more(ship, player) };
  });
}
