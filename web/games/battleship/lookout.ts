/**
 * A change of host can take the game back a little, and honest players then send the same moves again. If it takes
 * another course instead, the opponent may have learnt something for free, and the player is told what.
 */
import * as v from 'valibot';
import type { Seat } from '../../../core/game.ts';
import { type Cell, nameOf } from '../../../core/games/battleship/fleet.ts';
import { phaseOf } from '../../../core/games/battleship/rules.ts';
import { type BattleshipState, cellSchema, foeOf, shotsAt, sideOf } from '../../../core/games/battleship/state.ts';

/** What one player's page has seen of a game, in all the courses that it has taken. */
export const logbookSchema = v.object({
  /** The cells that the player was asked about, as far as the present course has ever got. */
  asked: v.array(cellSchema),
  /** Those that were asked about in a course that was given up. */
  spied: v.array(cellSchema),
  /** `exposed` once the firing has gone on after the opening. */
  ownFleet: v.picklist(['hidden', 'opened', 'exposed']),
  theirCommitment: v.nullable(v.string()),
  theyMoved: v.boolean(),
});
export type Logbook = v.InferOutput<typeof logbookSchema>;

export const BLANK_LOGBOOK: Logbook = {
  asked: [],
  spied: [],
  ownFleet: 'hidden',
  theirCommitment: null,
  theyMoved: false,
};

function askedOf(state: BattleshipState, seat: Seat): Cell[] {
  const answered = shotsAt(state, seat).map(({ cell }) => cell);
  return state.aim !== null && state.gunner !== seat ? [...answered, state.aim] : answered;
}

function withShots(book: Logbook, asked: Cell[]): Logbook {
  if (asked.every((cell, index) => cell === book.asked[index])) return book;
  const spied = [...new Set([...book.spied, ...book.asked.filter((cell) => !asked.includes(cell))])];
  return { ...book, asked, spied, ownFleet: book.ownFleet === 'hidden' ? 'hidden' : 'exposed' };
}

/** Call with every state. */
export function enter(before: Logbook, state: BattleshipState, seat: Seat): Logbook {
  const book = withShots(before, askedOf(state, seat));
  const theirCommitment = sideOf(state, foeOf(seat)).commitment ?? book.theirCommitment;
  return {
    ...book,
    ownFleet: book.ownFleet === 'hidden' && phaseOf(state) === 'opening' ? 'opened' : book.ownFleet,
    theirCommitment,
    theyMoved: book.theyMoved || (book.theirCommitment !== null && book.theirCommitment !== theirCommitment),
  };
}

/** All that the opponent may have gained so far; null if nothing. */
export function warningIn({ spied, ownFleet, theyMoved }: Logbook): string | null {
  const gains: string[] = [];
  if (theyMoved) gains.push('Your opponent has committed to another fleet.');
  if (ownFleet === 'exposed') gains.push('Your fleet had been opened, so your opponent may have seen all of it.');
  else if (spied.length > 0)
    gains.push(`Your opponent may have learnt what is at ${spied.map(nameOf).join(', ')} without spending a shot.`);
  return gains.length > 0 ? gains.join(' ') : null;
}
