import { expect, test } from 'vitest';
import { BERTHS, SHIPS } from '../../../core/games/battleship/fleet.ts';
import { fleetAt, ROWS } from '../../../core/games/battleship/scenario.ts';
import { shifted, turned } from './berthing.ts';
import { berthWords } from './words.ts';

test('a ship stops at the edge, and does not wrap round', () => {
  expect(berthWords('carrier', shifted('carrier', ROWS.carrier, 20, -3))).toBe('carrier, F1 to J1');
  expect(berthWords('cruiser', shifted('cruiser', ROWS.cruiser, -1, 20))).toBe('cruiser, A10 to C10');
});

test.each([
  ['about its middle', 'C5 A1 G1 A10 I10', 'E3 to E7'],
  ['about another cell if a ship is in the way', 'C5 A1 G1 A10 E7', 'D4 to D8'],
  ['onto the board at an edge', 'F1 A5 A7 A10 I10', 'H1 to H5'],
])('a ship turns %s', (_, berths, place) => {
  expect(berthWords('carrier', turned(fleetAt(berths), 'carrier', false))).toBe(`carrier, ${place}`);
});

test('a ship that is turned anywhere stays on the board', () => {
  for (const ship of SHIPS) {
    const berths = new Set(BERTHS[ship].map((berth) => JSON.stringify(berth)));
    const astray = BERTHS[ship].filter(
      (berth) => !berths.has(JSON.stringify(turned({ ...ROWS, [ship]: berth }, ship, false))),
    );
    expect(astray).toEqual([]);
  }
});
