import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { battleship } from '../../../core/games/battleship/game.ts';
import type { BattleshipState } from '../../../core/games/battleship/state.ts';
import { FLIGHT_MS, Gunfire } from './gunfire.ts';

const START = battleship.setUp(battleship.defaultSettings, 1, [0, 1]);

function after(cells: readonly number[], aim: number | null = null): BattleshipState {
  const shots = cells.map((cell, index) => ({ by: index % 2, cell, answer: 'miss' as const }));
  return { ...START, shots, gunner: cells.length % 2, aim };
}

function watching(state: BattleshipState) {
  const gunfire = new Gunfire(state);
  const cues: string[] = [];
  gunfire.listen(({ kind }) => cues.push(kind));
  return { gunfire, cues };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an own shot takes off once, before it is confirmed, and its answer waits for it to land', () => {
  const { gunfire, cues } = watching(START);
  gunfire.follow(START, 5);
  expect(cues).toEqual(['fire']);
  gunfire.follow(after([], 5), null);
  gunfire.follow(after([5]), null);
  expect(gunfire.shown.value.shots).toEqual([]);
  vi.advanceTimersByTime(FLIGHT_MS);
  expect(cues).toEqual(['fire', 'land']);
  expect(gunfire.shown.value).toEqual(after([5]));
  expect(gunfire.shell.value).toBeNull();
});

test('a slow answer shows as soon as it comes', () => {
  const { gunfire, cues } = watching(START);
  gunfire.follow(after([], 5), null);
  vi.advanceTimersByTime(10 * FLIGHT_MS);
  expect(gunfire.shell.value).toEqual({ by: 0, cell: 5 });
  gunfire.follow(after([5]), null);
  expect(cues).toEqual(['fire', 'land']);
});

test('two quick shots are shown one after the other', () => {
  const { gunfire, cues } = watching(START);
  gunfire.follow(after([5, 5]), null);
  vi.advanceTimersByTime(FLIGHT_MS);
  expect(gunfire.shown.value.shots).toHaveLength(1);
  vi.advanceTimersByTime(FLIGHT_MS);
  expect(cues).toEqual(['fire', 'land', 'fire', 'land']);
});

test('a shot that was refused never lands', () => {
  const { gunfire, cues } = watching(START);
  gunfire.follow(START, 5);
  gunfire.follow(START, null);
  vi.runAllTimers();
  expect([cues, gunfire.shell.value]).toEqual([['fire'], null]);
});

test.each([
  ['back', after([1], 2)],
  ['far ahead', after([1, 2, 3, 4, 5], 6)],
  ['to another course', after([1, 9])],
])('a state that jumps %s is shown at once, in silence', (_, state) => {
  const { gunfire, cues } = watching(after([1, 2]));
  gunfire.follow(state, null);
  expect(gunfire.shown.value).toBe(state);
  vi.runAllTimers();
  expect(cues).toEqual(['jump']);
});
