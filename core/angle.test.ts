import fc from 'fast-check';
import { expect, test } from 'vitest';
import { angleOf, cosine, FULL_TURN, SINE_SCALE, sine, toRadians, turnBetween } from './angle.ts';

const ANGLES = Array.from({ length: FULL_TURN }, (_, angle) => angle);

test('the table is the true sine and cosine, rounded', () => {
  for (const angle of ANGLES) {
    expect(sine(angle)).toBe(Math.round(Math.sin(toRadians(angle)) * SINE_SCALE) + 0);
    expect(cosine(angle - FULL_TURN)).toBe(Math.round(Math.cos(toRadians(angle)) * SINE_SCALE) + 0);
  }
});

test('angleOf undoes the table', () => {
  expect(ANGLES.map((angle) => angleOf(cosine(angle), sine(angle)))).toEqual(ANGLES);
});

test('angleOf is the nearest angle to any vector', () => {
  const side = fc.integer({ min: -100_000, max: 100_000 });
  fc.assert(
    fc.property(side, side, (x, y) => {
      expect(Math.cos(toRadians(angleOf(x, y)) - Math.atan2(y, x))).toBeGreaterThan(Math.cos(toRadians(0.51)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a turn takes the shorter way, across zero too', () => {
  expect([turnBetween(1000, 10), turnBetween(10, 1000), turnBetween(0, 511), turnBetween(7, 7)]).toEqual([
    34, -34, 511, 0,
  ]);
});
