/** Sea Battle in whole rooms. `sea-battle.slow.test.ts` takes each mode through a longer story. */

import { expect, test } from 'vitest';
import { STEP_MS } from '../../core/game.ts';
import { shotMove } from '../../core/games/sea-battle/moves.ts';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import { STALE_STEPS } from '../balance/person.ts';
import { helmMoveAlong } from '../sea-battle/scenario.ts';
import { openSea } from './busy-sea.ts';
import { renderState, stateAt } from './inspect.ts';
import { World } from './world.ts';

test('at a 100 ms round trip, the others are drawn as late as the balance scripts assume', () => {
  const world = new World();
  const [host, guest] = world.room(2, 'sea-battle');
  world.run(5000);
  const sums = { host: 0, guest: 0 };
  for (let drawn = 0; drawn < 100; drawn++) {
    world.run(STEP_MS * 0.37);
    for (const [name, tab] of [['host', host] as const, ['guest', guest] as const]) {
      const { predicted, confirmed } = renderState<SeaState>(tab);
      sums[name] += predicted.to.step - confirmed.to.step;
    }
  }
  expect({ host: Math.round(sums.host / 100), guest: Math.round(sums.guest / 100) }).toEqual(STALE_STEPS);
});

test('whoever fires a shell, leaves the table and sits again has the same stock', () => {
  const world = new World();
  const [host, guest] = world.room(2);
  const table = openSea(world, [host, guest], { classic: true, resupply: false, roundSeconds: 180 });
  const ship = () => stateAt<SeaState>(host, table).ships.find((ship) => ship?.player === guest.node.me);
  world.run(3000);
  guest.move({ type: 'play', table, move: shotMove({ x: 0, y: 0 }) });
  world.run(1000);
  guest.move({ type: 'leave-table' });
  world.run(1000);
  expect(ship()).toBeUndefined();
  guest.move({ type: 'sit', table });
  world.run(1000);
  expect(ship()).toMatchObject({ ammo: 59, shots: 1 });
});

test('hard bots cannot farm the ship of a crashed browser', () => {
  const world = new World();
  const [host, guest] = world.room(2);
  const table = openSea(world, [host, guest], { classic: true, botLevel: 'hard' });
  const id = guest.node.me;
  const ship = () => stateAt<SeaState>(host, table).ships.find((ship) => ship?.player === id);
  guest.move({ type: 'play', table, move: helmMoveAlong(1, 0) });
  world.run(3000);
  guest.kill();
  expect(world.scheduler.runUntil(() => ship()?.away === true, 10_000, 50)).toBeLessThan(5000);
  const { score, timesSunk } = ship() ?? {};
  world.run(30_000);
  expect(ship()).toMatchObject({ score, timesSunk });
});
