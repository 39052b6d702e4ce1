import { decode, encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../game.ts';
import { canFire } from './aim.ts';
import { join } from './fleet.ts';
import { seaBattle } from './game.ts';
import { landNear } from './islands.ts';
import { shotMove } from './moves.ts';
import { countdownSteps, eventsAfter, phaseOf, shipsOf, stepsLeft } from './queries.ts';
import { at, Scenario } from './scenario.ts';
import { ISLAND_AMOUNTS } from './settings.ts';
import type { SeaState } from './state.ts';
import { keepInside, seconds } from './units.ts';

describe('a round', () => {
  const fresh = () => new Scenario([]).change(seaBattle.setUp(seaBattle.defaultSettings, 1, [0, 1]));

  test('counts down for 3 s, in which ships steer but do not fire', () => {
    const sea = fresh();
    expect([phaseOf(sea.state), countdownSteps(sea.state), stepsLeft(sea.state)]).toEqual(['countdown', 90, 5400]);
    expect(() => sea.play(0, shotMove(at(1, 1)))).toThrow('Hold your fire until the round starts.');
    expect(sea.play(0, 1).run(5).ship(0).speed).toBeGreaterThan(0);
    expect(canFire(sea.run(80).state, 0)).toBe(false);
    expect(
      sea
        .play(0, shotMove(at(1, 1)))
        .run(10)
        .events('fire'),
    ).toMatchObject([{ step: 90 }]);
  });

  test('ends after 3 minutes, and then stands still', () => {
    const sea = fresh().run(seconds(183) - 5);
    expect(seaBattle.outcome(sea.play(0, shotMove(at(1, 1))).run(4).state)).toBeNull();
    expect(seaBattle.outcome(sea.run(1).state)).not.toBeNull();
    expect(sea.state.shells).toEqual([]);
    expect(seaBattle.step(sea.state)).toBe(sea.state);
    expect(() => sea.play(0, 1)).toThrow('The round is over.');
  });

  test.for([
    [[-4, -2, -9], [1]],
    [
      [5, 1, 5],
      [0, 2],
    ],
    [[5, 5], []],
    [[], []],
  ])('with scores %j is won by %j', ([scores = [], winners]) => {
    const { state } = new Scenario(scores.map((score) => ({ score }))).change({ endsAt: 0 });
    expect(seaBattle.outcome(state)).toEqual({ scores: [...scores, ...Array(16 - scores.length).fill(null)], winners });
  });

  test('follows the tuning in its state', () => {
    const sea = new Scenario([at(5, 20)]);
    sea.change({ tuning: { ...sea.state.tuning, topSpeed: 50 } });
    expect(sea.play(0, 1).run(30).ship(0).speed).toBe(50);
  });
});

function brawl(seed: number) {
  const sea = new Scenario(Array(16).fill({}), { islands: 'many' }, seed);
  for (let seat = 0; seat < 16; seat++) sea.bots.set(seat, seaBattle.bot(seat, 'hard', seed + seat));
  return sea;
}

test('a view that looks once a second meets every event exactly once', () => {
  const sea = brawl(1);
  const met = Array.from({ length: 20 }, () => {
    const last = sea.state.step;
    return eventsAfter(sea.run(seconds(1)).state, last);
  }).flat();
  for (const type of ['fire', 'splash', 'hit', 'sink', 'spawn', 'crate'] as const) {
    expect(sea.events(type).length, type).toBeGreaterThan(0);
    expect(met.filter((event) => event.type === type)).toEqual(sea.events(type));
  }
});

test('a snapshot of a 16-ship fight fits one 16 KiB message', () => {
  expect(encode(brawl(2).run(seconds(5)).state).length).toBeLessThan(16_384);
});

test.for<[string, (state: SeaState) => unknown]>([
  ['a ship in the wrong seat', (state) => ({ ships: state.ships.toReversed() })],
  ['too few seats', (state) => ({ ships: state.ships.slice(0, 2) })],
  ['a ship off the sea', (state) => ({ ships: state.ships.map((ship) => ship && { ...ship, x: -1 }) })],
  ['a fraction', () => ({ step: 0.5 })],
  ['a tuning that would loop for long', (state) => ({ tuning: { ...state.tuning, spawnChoices: 1e9 } })],
  ['too many islands', (state) => ({ islands: Array(99).fill(state.islands[0]) })],
])('a state with %s is refused', ([, damage]) => {
  const { state } = brawl(1);
  expect(v.is(seaBattle.stateSchema, state)).toBe(true);
  expect(v.is(seaBattle.stateSchema, Object.assign({}, state, damage(state)))).toBe(false);
});

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) freeze(part);
  }
  return value;
}

test('whatever players do, the state stays valid and afloat, its past is untouched, and a snapshot plays on alike', () => {
  const settings = fc.record({
    roundSeconds: fc.constant(30),
    islands: fc.constantFrom(...ISLAND_AMOUNTS),
    resupply: fc.boolean(),
    sinking: fc.boolean(),
    teams: fc.boolean(),
    botsUpTo: fc.nat(16),
    botLevel: fc.constantFrom(...BOT_LEVELS),
  });
  const deed = fc.oneof(
    { weight: 4, arbitrary: fc.nat(32) },
    { weight: 6, arbitrary: fc.integer({ min: 128, max: 62_627 }) },
    { weight: 1, arbitrary: fc.integer({ min: 0, max: 0xffff_ffff }) },
    { weight: 1, arbitrary: fc.constantFrom('join', 'join', 'leave', 'release') },
  );
  const script = fc.array(fc.tuple(fc.nat(15), deed, fc.nat(3)), { minLength: 700, maxLength: 700 });
  const deeds = { join, leave: seaBattle.leave, release: seaBattle.release };

  function apply(before: SeaState, seat: number, deed: number | keyof typeof deeds, steps: number) {
    let state = freeze(before);
    if (typeof deed === 'string') state = deeds[deed](state, seat);
    else if (seaBattle.check(state, seat, deed) === null) state = seaBattle.play(state, seat, deed);
    for (let done = 0; done < steps; done++) state = seaBattle.step(freeze(state));
    return state;
  }

  fc.assert(
    fc.property(settings, fc.nat(), script, (settings, seed, script) => {
      let state = seaBattle.setUp({ ...settings }, seed, [...Array(12).keys()]);
      let copy = state;
      const { islands, tuning } = state;
      for (const [index, line] of script.entries()) {
        if (index % 100 === 0) copy = v.parse(seaBattle.stateSchema, decode(encode(copy)));
        state = apply(state, ...line);
        copy = apply(copy, ...line);
        const misplaced = shipsOf(state).filter((ship) => {
          const { x, y } = keepInside(ship, tuning.shipRadius);
          return x !== ship.x || y !== ship.y || landNear(islands, ship, tuning.shipRadius);
        });
        expect(misplaced).toEqual([]);
      }
      expect(copy).toEqual(state);
      expect(state.islands).toBe(islands);
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  );
});
