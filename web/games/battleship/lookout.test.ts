import { expect, test } from 'vitest';
import { battleship } from '../../../core/games/battleship/game.ts';
import { cellNamed } from '../../../core/games/battleship/scenario.ts';
import { type BattleshipState, withSide } from '../../../core/games/battleship/state.ts';
import { Lookout } from './lookout.ts';

const START = battleship.setUp(battleship.defaultSettings, 1, [0, 1]);

/** Seat 0 has fired at these cells, and the last shot waits for its answer. */
function underFire(names: string): BattleshipState {
  const cells = names.split(' ').map(cellNamed);
  return { ...START, aim: cells.pop() ?? null, shots: cells.map((cell) => ({ by: 0, cell, answer: 'miss' })) };
}

function warnings(states: readonly BattleshipState[], seat = 1) {
  const lookout = new Lookout();
  return states.flatMap((state) => lookout.watch(state, seat) ?? []);
}

test('a game that goes back and is played the same again raises no warning', () => {
  const states = ['A1', 'A1 B2', 'A1 B2 C3', 'A1', 'A1 B2', 'A1 B2 C3', 'A1 B2 C3 D4'].map(underFire);
  expect(warnings(states)).toEqual([]);
});

test('a shot that was answered and then taken back is named, once, to the player who answered it', () => {
  const states = ['A1', 'A1 B2', 'A1', 'A1 C3', 'A1 C3 D4'].map(underFire);
  expect(warnings(states)).toEqual([expect.stringContaining('may know what is at B2 ')]);
  expect(warnings(states, 0)).toEqual([]);
});

test('firing that goes on after the fleets were opened raises a warning', () => {
  const opened = { ...underFire('A1'), beaten: 0 };
  expect(warnings([opened, underFire('A1'), opened])).toEqual([]);
  expect(warnings([opened, underFire('A1'), underFire('A1 B2')])).toEqual([expect.stringContaining('was opened')]);
});

test('an opponent may commit again to the same fleet, but not to another', () => {
  const [first, second] = [withSide(START, 0, { commitment: 'a' }), withSide(START, 0, { commitment: 'b' })];
  expect(warnings([START, first, START, first])).toEqual([]);
  expect(warnings([first, START, second, second])).toEqual([expect.stringContaining('another fleet')]);
});
