import { expect, test } from 'vitest';
import { type DuelOptions, duel, lastMoment, withoutGrace } from './duel.ts';

function guestOver(games: number, options: Partial<DuelOptions>) {
  const tallies = Array.from({ length: games }, (_, seed) => duel({ seed, seconds: 45, ...options }).guest);
  const sum = (key: 'returnsSeen' | 'returnsBelied') => tallies.reduce((total, tally) => total + tally[key], 0);
  return { seen: sum('returnsSeen'), belied: sum('returnsBelied') };
}

test.each([
  ['a fallible player', {}],
  ['a player who moves at the last moment', { script: lastMoment }],
])('at a 100 ms round trip with loss, each return that %s saw happens, at the angle seen', (_who, options) => {
  const { seen, belied } = guestOver(3, options);
  expect(seen).toBeGreaterThan(50);
  expect(belied).toBe(0);
});

test('when the guest’s line also keeps dropping out, that still holds, and only because late moves are replayed', () => {
  const options = { script: lastMoment, dropoutMs: 170 };
  expect(guestOver(2, options).belied).toBe(0);
  expect(guestOver(2, { ...options, rules: withoutGrace }).belied).toBeGreaterThan(3);
});
