import type { Bot, BotLevel, Seat } from '../../core/game.ts';
import { seaBattle } from '../../core/games/sea-battle/game.ts';
import { readMove } from '../../core/games/sea-battle/moves.ts';
import { isAfloat, shipsOf } from '../../core/games/sea-battle/queries.ts';
import type { SeaSettings } from '../../core/games/sea-battle/settings.ts';
import type { SeaState, Ship } from '../../core/games/sea-battle/state.ts';
import { CELL } from '../../core/games/sea-battle/units.ts';
import { isWithin, type Point } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import { required } from '../../core/required.ts';

export type Captain = (seat: Seat, seed: number) => Bot<SeaState, number>;

export interface Voyage {
  readonly ship: Ship;
  readonly won: boolean;
  readonly helmOrders: number;
  /** The longest time that it stayed afloat within one cell of one spot. */
  readonly longestStaySteps: number;
}

export function bot(level: BotLevel): Captain {
  return (seat, seed) => seaBattle.bot(seat, level, seed);
}

/** Plays one whole round, and answers in the order of `captains`. Their seats rotate with the seed. */
export function playRound(captains: readonly Captain[], seed: number, settings: Partial<SeaSettings> = {}): Voyage[] {
  const random = new Random(seed);
  let state = seaBattle.setUp({ ...seaBattle.defaultSettings, ...settings }, random.next(), [...captains.keys()]);
  const crews = captains.map((captain, index) => {
    const seat = (index + seed) % captains.length;
    const anchor: Point = required(state.ships[seat], 'a ship');
    return { seat, decide: captain(seat, random.next()), helmOrders: 0, anchor, since: 0, longestStaySteps: 0 };
  });
  const bySeat = crews.toSorted((one, other) => one.seat - other.seat);

  while (!seaBattle.outcome(state)) {
    const seen = state;
    for (const crew of bySeat) {
      for (const move of crew.decide(seen)) {
        const refusal = seaBattle.check(state, crew.seat, move);
        if (refusal) throw new Error(`Seed ${seed}, step ${state.step}, seat ${crew.seat}: ${refusal}`);
        if (readMove(move)?.type === 'helm') crew.helmOrders++;
        state = seaBattle.play(state, crew.seat, move);
      }
    }
    state = seaBattle.step(state);
    for (const ship of shipsOf(state)) {
      const crew = required(bySeat[ship.seat], 'a crew');
      if (!isAfloat(ship) || !isWithin(crew.anchor, ship, CELL)) [crew.anchor, crew.since] = [ship, state.step];
      crew.longestStaySteps = Math.max(crew.longestStaySteps, state.step - crew.since);
    }
  }

  const { winners } = required(seaBattle.outcome(state), 'an outcome');
  return crews.map(({ seat, helmOrders, longestStaySteps }) => ({
    ship: required(state.ships[seat], 'a ship'),
    won: winners.includes(seat),
    helmOrders,
    longestStaySteps,
  }));
}
