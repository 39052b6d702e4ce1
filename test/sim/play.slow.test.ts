import { describe, expect, test } from 'vitest';
import { STEP_MS } from '../../core/game.ts';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import { seatOf } from '../../core/room/state.ts';
import { helmMoveAlong } from '../sea-battle/scenario.ts';
import type { Volley } from './games.ts';
import { drawnStep, renderState, stateAt } from './inspect.ts';
import { type Conditions, FAIR } from './network.ts';
import type { Tab } from './tab.ts';
import { World } from './world.ts';

const seat = (tab: Tab) => seatOf(tab.room.tables[0] as never, tab.node.me ?? 0) ?? -1;
const LOSSY: Conditions = { ...FAIR, lossPercent: 5 };

function fire(world: World, tab: Tab, count: number, each: (shot: number) => void = () => {}) {
  for (let shot = 1; shot <= count; shot++) {
    tab.move({ type: 'play', table: 0, move: shot });
    each(shot);
    world.run(world.random.between(1, 120));
  }
  world.run(3000);
}

test.each([1, 2, 3, 4, 5])('no shot is lost, doubled or out of order in foul conditions %i', (seed) => {
  const conditions = { oneWayMs: 30 * seed, jitterMs: 120, lossPercent: 20, duplicatePercent: 20 };
  const world = new World({ seed });
  const [host, guest] = world.room(2, 'volley');
  world.network.conditions = conditions;
  fire(world, guest, 300);
  for (const tab of [host, guest]) {
    expect(stateAt<Volley>(tab).shots.map(([shot]) => shot)).toEqual(Array.from({ length: 300 }, (_, at) => at + 1));
  }
  expect(guest.node.status.corrections).toBe(0);
});

describe.each([0, 100, 400, 1000])('at a round trip of %i ms', (roundTripMs) => {
  const conditions = { ...FAIR, oneWayMs: roundTripMs / 2 };

  test('a guest’s ship answers its helm in the very next renderState, as the host’s does', () => {
    const world = new World({ conditions });
    for (const tab of world.room(2, 'sea-battle')) {
      const ship = () => renderState<SeaState>(tab).predicted.to.ships[seat(tab)];
      const before = ship();
      tab.move({ type: 'play', table: 0, move: helmMoveAlong(1, 1) });
      expect(ship()?.speed).toBeGreaterThan(before?.speed ?? Infinity);
      expect(renderState<SeaState>(tab).confirmed.to.ships[seat(tab)]?.speed).toBe(0);
    }
  });

  test('a move lands in the step that was predicted for it', () => {
    const world = new World({ conditions });
    const [host, guest] = world.room(2, 'volley');
    world.run(8000);
    const predicted: unknown[] = [];
    fire(world, guest, 100, () => predicted.push(renderState<Volley>(guest).predicted.to.shots.at(-1)));
    expect(stateAt<Volley>(host).shots).toEqual(predicted);
    expect(guest.node.pings.get(guest.node.me ?? 0)).toBeCloseTo(roundTripMs + 5, -1.3);
  });
});

test('at 5% loss both clocks run evenly, and never backwards', () => {
  const world = new World({ conditions: LOSSY });
  const [, guest] = world.room(2, 'volley');
  world.run(5000);
  const read = () => {
    const { confirmed, predicted } = renderState<Volley>(guest);
    return [confirmed, predicted].map(drawnStep);
  };
  const paces: number[] = [];
  for (let drawn = 0; drawn < 2000; drawn++) {
    const before = read();
    world.run(STEP_MS / 2);
    paces.push(...read().map((step, at) => 2 * (step - (before[at] ?? 0))));
  }
  expect(Math.min(...paces)).toBeGreaterThanOrEqual(0);
  expect(paces.filter((pace) => Math.abs(pace - 1) > 0.25).length / paces.length).toBeLessThan(0.01);
});

test('a guest sends one packet a step, however many moves it makes', () => {
  const world = new World();
  const [, guest] = world.room(2, 'volley');
  let packets = 0;
  guest.tamper = (effect) => {
    if (effect.type === 'link-send') packets++;
    return effect;
  };
  for (let move = 0; move < 300; move++) {
    guest.move({ type: 'play', table: 0, move });
    world.run(10);
  }
  // Three seconds of steps, and the answers to three pings.
  expect(packets).toBeLessThanOrEqual(91 + 3);
});

test('a copy that has gone wrong is corrected once, and both ends count it', () => {
  const world = new World();
  const [host, guest] = world.room(2, 'volley');
  stateAt<Volley>(guest).shots.push([7, 7]);
  world.run(10_000);
  expect(stateAt<Volley>(guest).shots).toEqual([]);
  expect([host, guest].map(({ node }) => node.status.corrections)).toEqual([1, 1]);
  expect(guest.node.status.change).toBeNull();
});

test('a room with no real-time table makes a frame only for a move', () => {
  const world = new World();
  const [host, guest] = world.room(2);
  const { frame } = host.room;
  world.run(60_000);
  guest.say('hello');
  world.run(1000);
  expect(guest.room.frame).toBe(frame + 1);
});

test('a refused move gives its sender the reason, and nobody else', () => {
  const world = new World();
  const [host, guest] = world.room(2);
  guest.say('\u200b');
  world.run(1000);
  expect([host.refusals, guest.refusals]).toEqual([[], ['That message has only invisible characters.']]);
});
