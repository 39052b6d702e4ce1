import { expect, test } from 'vitest';
import { type DuelOptions, duel, FAR, withoutGrace } from './duel.ts';

function guestOver(options: Partial<DuelOptions>) {
  const games = [1, 2, 3, 4].map((seed) => duel({ seed, seconds: 45, ...options }).guest);
  const sum = (key: 'returnsSeen' | 'returnsBelied') => games.reduce((total, game) => total + game[key], 0);
  return { seen: sum('returnsSeen'), belied: sum('returnsBelied') };
}

test('at a 100 ms round trip with 5% loss, every return that the guest saw happens, at the angle that it saw', () => {
  const { seen, belied } = guestOver({});
  expect(seen).toBeGreaterThan(100);
  expect(belied).toBe(0);
});

test('on a far worse line that still holds, and only because late moves are replayed', () => {
  const weather = { ...FAR, jitterMs: 60, lossPercent: 25 };
  expect(guestOver({ weather }).belied).toBe(0);
  expect(guestOver({ weather, rules: withoutGrace }).belied).toBeGreaterThan(0);
});
