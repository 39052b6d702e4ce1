import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { landNear, openWater, raiseIslands } from './islands.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import type { Island } from './state.ts';
import { tuningFor } from './tuning.ts';
import { cells, keepInside, SEA_SIZE } from './units.ts';

const { shipRadius, spawnMargin } = tuningFor(DEFAULT_SETTINGS);
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** Flood-fills the places where a ship fits, on a grid of quarter cells, and counts those left over. */
function placesCutOff(islands: readonly Island[]) {
  const pitch = cells(0.25);
  const side = SEA_SIZE / pitch;
  const water = new Set<number>();
  for (let index = 0; index < side * side; index++) {
    const place = { x: (index % side) * pitch, y: Math.floor(index / side) * pitch };
    const inside = keepInside(place, shipRadius);
    if (inside.x === place.x && inside.y === place.y && !landNear(islands, place, shipRadius)) water.add(index);
  }
  const reached = [...water].slice(0, 1);
  for (const index of reached) {
    for (const stride of [1, side - 1, side, side + 1]) {
      for (const next of [index - stride, index + stride]) if (water.delete(next)) reached.push(next);
    }
  }
  return water.size;
}

test('islands never cut water off', () => {
  for (const seed of SEEDS)
    expect(placesCutOff(raiseIslands(seed % 4 ? 'many' : 'few', new Random(seed))), `seed ${seed}`).toBe(0);
});

test('the flood fill does find water that is cut off', () => {
  const disc = { x: cells(5), y: cells(5), radius: cells(4.5) };
  expect(placesCutOff([{ ...disc, discs: [disc] }])).toBeGreaterThan(0);
});

test('the seed decides the map, and the setting how much land it has', () => {
  expect(raiseIslands('few', new Random(1))).toEqual(raiseIslands('few', new Random(1)));
  expect(raiseIslands('few', new Random(1))).not.toEqual(raiseIslands('few', new Random(2)));
  for (const seed of SEEDS) {
    expect(raiseIslands('none', new Random(seed))).toEqual([]);
    expect(raiseIslands('few', new Random(seed))).toHaveLength(5);
    expect(raiseIslands('many', new Random(seed)).length).toBeGreaterThanOrEqual(7);
  }
});

test('a ship fits wherever ships and crates appear', () => {
  for (const seed of SEEDS) {
    const random = new Random(seed);
    const islands = raiseIslands('many', random);
    const places = Array.from({ length: 200 }, () => openWater(islands, spawnMargin, random));
    expect(places.filter((place) => landNear(islands, place, shipRadius))).toEqual([]);
    expect(places.map((place) => keepInside(place, shipRadius))).toEqual(places);
  }
});
