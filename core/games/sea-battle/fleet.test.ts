import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../../geometry.ts';
import { join, leave } from './fleet.ts';
import { seaBattle } from './game.ts';
import { shotMove } from './moves.ts';
import { isProtected, shipsOf } from './queries.ts';
import { at, Scenario } from './scenario.ts';
import { cells, seconds } from './units.ts';

test('16 ships start well apart', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const ships = shipsOf(seaBattle.setUp(seaBattle.defaultSettings, seed, [...Array(16).keys()]));
    const gaps = ships.flatMap((ship) => ships.slice(0, ship.seat).map((other) => distance(ship, other)));
    expect(Math.min(...gaps), `seed ${seed}`).toBeGreaterThan(cells(3));
  }
});

test('a ship that drops in is protected, far from the fight, and announced once', () => {
  const sea = new Scenario([at(10, 20)]).run(100);
  sea.change(join(sea.state, 7)).run(40);
  expect(isProtected(sea.state, sea.ship(7))).toBe(true);
  expect(distance(sea.ship(7), sea.ship(0))).toBeGreaterThan(cells(16));
  expect(sea.events('spawn')).toMatchObject([{ seat: 7 }]);
  expect(join(sea.state, 7)).toBe(sea.state);
});

test("a seat's next player inherits nothing, not even a shell in the air", () => {
  const sea = new Scenario([{ ...at(10, 20), score: 50, helm: 0 }, at(20, 20)]).play(0, shotMove(at(20, 20))).run(5);
  sea.change(join(leave(sea.state, 0), 0)).run(seconds(2));
  expect(sea.ship(0)).toMatchObject({ score: 0, shots: 0, ammo: 10, helm: null });
  expect(sea.ship(1).hull).toBe(100);
});

describe('with two teams', () => {
  const teams = (sea: Scenario) => shipsOf(sea.state).map(({ team }) => team);
  const fourShips = () => new Scenario([at(10, 20), at(20, 20), at(21.5, 20), at(30, 30)], { teams: true });

  test('shells spare team-mates, and points go to the teams', () => {
    const sea = fourShips().shell(0, at(20, 20));
    expect(teams(sea)).toEqual([0, 1, 0, 1]);
    expect(sea.events('hit')).toMatchObject([{ victim: 1 }]);
    expect(sea.state.teamScores).toEqual([10, -5]);
  });

  test('the whole team wins, with the points of a player who left', () => {
    const sea = fourShips().shell(0, at(20, 20));
    sea.change(join(leave(sea.state, 0), 5)).change({ endsAt: sea.state.step });
    expect(seaBattle.outcome(sea.state)?.winners).toEqual([2, 5]);
  });

  test('between teams of one size, a newcomer joins the one that is behind', () => {
    expect(join(fourShips().change({ teamScores: [9, 0] }).state, 4).ships[4]?.team).toBe(1);
    expect(join(fourShips().change({ teamScores: [0, 9] }).state, 4).ships[4]?.team).toBe(0);
  });

  test('when a team loses two, the rival who has fired least crosses over', () => {
    const sea = fourShips().shell(2, at(5, 5));
    sea.change(leave(leave(sea.state, 1), 3)).run(2);
    expect(teams(sea)).toEqual([1, 0]);
    expect(sea.events('transfer')).toMatchObject([{ seat: 0, team: 1 }]);
  });

  test('they stay within one ship of each other as players come and go', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(15), { maxLength: 60, size: 'max' }), (seats) => {
        const sea = fourShips();
        for (const seat of seats) {
          const sides = teams(sea.change((sea.state.ships[seat] ? leave : join)(sea.state, seat)).run(1));
          expect(Math.abs(sides.length - 2 * sides.filter((team) => team === 0).length)).toBeLessThanOrEqual(1);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
