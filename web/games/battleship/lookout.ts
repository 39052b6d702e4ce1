import type { Seat } from '../../../core/game.ts';
import { type Cell, nameOf } from '../../../core/games/battleship/fleet.ts';
import { type BattleshipState, foeOf, shotsAt, sideOf } from '../../../core/games/battleship/state.ts';

/**
 * A change of host can take the game back a little, and honest players then send the same moves again. If it takes
 * another course instead, the opponent may have learnt something for free, and the player is told what.
 */
export class Lookout {
  #asked: readonly Cell[] = [];
  #opened = false;
  #theirCommitment: string | null = null;

  /** Call with every state. Answers with a warning, or null. */
  watch(state: BattleshipState, seat: Seat): string | null {
    const before = this.#theirCommitment;
    this.#theirCommitment = sideOf(state, foeOf(seat)).commitment ?? before;
    const leak = this.#findLeak(state, seat);
    const hasMoved = before !== null && before !== this.#theirCommitment;
    return hasMoved ? 'The game went back, and your opponent has committed to another fleet.' : leak;
  }

  #findLeak(state: BattleshipState, seat: Seat): string | null {
    const asked = shotsAt(state, seat).map(({ cell }) => cell);
    if (state.aim !== null && state.gunner !== seat) asked.push(state.aim);
    const wasOpened = this.#opened && state.beaten === null;
    this.#opened ||= state.beaten !== null;
    if (asked.every((cell, index) => cell === this.#asked[index])) return null;

    const forgotten = this.#asked.filter((cell) => !asked.includes(cell));
    this.#asked = asked;
    this.#opened = state.beaten !== null;
    if (wasOpened) return 'The game went back after your fleet was opened. Your opponent may have seen it.';
    if (forgotten.length === 0) return null;
    return `The game went back and took another course. Your opponent may know what is at ${forgotten.map(nameOf).join(', ')} without having spent a shot on it.`;
  }
}
