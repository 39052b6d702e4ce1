/** For tests: a round that is laid out by hand, and played through the game's own interface. */
import type { Bot, Seat } from '../../game.ts';
import type { Point } from '../../geometry.ts';
import { required } from '../../required.ts';
import { seaBattle } from './game.ts';
import { shotMove } from './moves.ts';
import { eventsAfter } from './queries.ts';
import type { SeaSettings } from './settings.ts';
import type { Island, SeaEvent, SeaState, Ship } from './state.ts';
import { cells } from './units.ts';

export function at(column: number, row: number): Point {
  return { x: cells(column), y: cells(row) };
}

export function roundIsland(centre: Point, radius: number): Island {
  return { ...centre, radius, discs: [{ ...centre, radius }] };
}

export class Scenario {
  state: SeaState;
  readonly #events: SeaEvent[] = [];
  readonly bots = new Map<Seat, Bot<SeaState, number>>();

  /** An open sea just after the countdown, with unprotected ships that head east unless they say otherwise. */
  constructor(ships: readonly Partial<Ship>[], settings: Partial<SeaSettings> = {}, seed = 1) {
    const state = seaBattle.setUp({ ...seaBattle.defaultSettings, islands: 'none', ...settings }, seed, [
      ...ships.keys(),
    ]);
    this.state = {
      ...state,
      step: state.startsAt,
      ships: state.ships.map((ship, seat) => ship && { ...ship, heading: 0, protectedUntil: 0, ...ships[seat] }),
    };
  }

  ship(seat: Seat): Ship {
    return required(this.state.ships[seat], `a ship in seat ${seat}`);
  }

  change(changes: Partial<SeaState>): this {
    this.state = { ...this.state, ...changes };
    return this;
  }

  /** Throws the reason if the move is refused. */
  play(seat: Seat, move: number): this {
    const refusal = seaBattle.check(this.state, seat, move);
    if (refusal) throw new Error(refusal);
    this.state = seaBattle.play(this.state, seat, move);
    return this;
  }

  run(steps: number): this {
    for (let done = 0; done < steps; done++) {
      for (const [seat, bot] of this.bots) for (const move of bot(this.state)) this.play(seat, move);
      const before = this.state.step;
      this.state = seaBattle.step(this.state);
      this.#events.push(...eventsAfter(this.state, before));
    }
    return this;
  }

  /** Fires, and runs until the shell has landed. */
  shell(seat: Seat, target: Point): this {
    this.play(seat, shotMove(target));
    while (this.ship(seat).queued.length > 0 || this.state.shells.length > 0) this.run(1);
    return this;
  }

  /** All of one type so far. */
  events<Type extends SeaEvent['type']>(type: Type): Extract<SeaEvent, { type: Type }>[] {
    return this.#events.filter((event): event is Extract<SeaEvent, { type: Type }> => event.type === type);
  }
}
