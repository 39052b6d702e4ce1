import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { enterScore } from './best-scores.ts';

const enter = (round: number, score: number) =>
  enterScore({ round, score, roundSeconds: 180, atMs: round }).map((best) => best.score);

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

test('keeps the five best scores above 0, each round once', () => {
  expect(enter(0, -5)).toEqual([]);
  for (const [round, score] of [30, 10, 60, 20, 50].entries()) enter(round + 1, score);
  expect(enter(6, 40)).toEqual([60, 50, 40, 30, 20]);
  expect(enter(6, 40)).toEqual([60, 50, 40, 30, 20]);
});

test('without storage, shows the score just made', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(enter(1, 12)).toEqual([12]);
});
