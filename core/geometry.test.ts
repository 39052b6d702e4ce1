import { expect, test } from 'vitest';
import { ahead, along, distance, isWithin, scale } from './geometry.ts';

const origin = { x: 0, y: 0 };

test('scaling treats both signs alike, and never gives −0, which would not survive the wire', () => {
  expect([scale(7, 1, 2), scale(-7, 1, 2), scale(-1, 1, 2), scale(0, -1, 2)]).toEqual([3, -3, 0, 0]);
});

test('distances round down, and a reach includes its edge', () => {
  expect(distance(origin, { x: 10, y: 10 })).toBe(14);
  expect(isWithin(origin, { x: 3, y: 4 }, 5)).toBe(true);
  expect(isWithin(origin, { x: 4, y: 4 }, 5)).toBe(false);
});

test('angles run clockwise from east, with y down', () => {
  expect([0, 128, 256, 512].map((angle) => ahead(origin, angle, 1000))).toEqual([
    { x: 1000, y: 0 },
    { x: 707, y: 707 },
    { x: 0, y: 1000 },
    { x: -1000, y: 0 },
  ]);
});

test('a line can be followed either way, and one of no length runs east', () => {
  expect(along(origin, { x: 3, y: 4 }, 50)).toEqual({ x: 30, y: 40 });
  expect(along(origin, { x: 3, y: 4 }, -50)).toEqual({ x: -30, y: -40 });
  expect(along(origin, origin, 50)).toEqual({ x: 50, y: 0 });
});
