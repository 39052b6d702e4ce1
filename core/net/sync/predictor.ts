import type { RealTimeGame, Seat } from '../../game.ts';
import type { Table } from '../../room/state.ts';
import type { NumberedMove } from '../wire/frames.ts';

export function stepUnlessOver(game: RealTimeGame<unknown, unknown>, state: unknown): unknown {
  return game.outcome(state) ? state : game.step(state);
}

/** Replays own moves on a confirmed state, exactly as the host will, and keeps each step for the next drawn frame. */
export class Predictor {
  readonly #game: RealTimeGame<unknown, unknown>;
  readonly #seat: Seat;
  readonly #frame: number;
  readonly #moves: { readonly step: number; readonly move: number }[];
  readonly #states: unknown[];

  constructor(
    game: RealTimeGame<unknown, unknown>,
    table: Table,
    seat: Seat,
    frame: number,
    pending: readonly NumberedMove[],
  ) {
    this.#game = game;
    this.#seat = seat;
    this.#frame = frame;
    this.#moves = pending.flatMap(({ step, move }) =>
      move.type === 'play' && move.table === table.id ? [{ step, move: move.move }] : [],
    );
    this.#states = [table.state];
  }

  at(frame: number): unknown {
    const game = this.#game;
    for (let next = this.#frame + this.#states.length; next <= frame; next++) {
      let state = this.#states.at(-1);
      for (let due = this.#moves[0]; due && due.step <= next; due = this.#moves[0]) {
        this.#moves.shift();
        if (game.check(state, this.#seat, due.move) === null) state = game.play(state, this.#seat, due.move);
      }
      this.#states.push(stepUnlessOver(game, state));
    }
    return this.#states[frame - this.#frame];
  }
}
