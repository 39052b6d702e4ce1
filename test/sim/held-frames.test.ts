/** Through the relay the host holds back empty frames, and the guest extrapolates them. */
import { expect, test } from 'vitest';
import { checksum } from '../../core/checksum.ts';
import { STEP_MS } from '../../core/game.ts';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import { MAX_HELD_FRAMES } from '../../core/net/sync/held-frames.ts';
import { tableById } from '../../core/room/state.ts';
import { openSea, sailAsBots } from './busy-sea.ts';
import type { Volley } from './games.ts';
import { drawnStep, renderState, stateAt } from './inspect.ts';
import { FAIR, RELAY } from './network.ts';
import type { Tab } from './tab.ts';
import { World } from './world.ts';

/** The last member has no route. Each hop to or from the relay takes 25 ms, and so a direct link half as long. */
function roomWithRelayedGuest(game?: string) {
  const world = new World({ fallback: true, conditions: { ...FAIR, oneWayMs: 25 } });
  world.network.blockDirect('m2');
  const [host, direct, relayed] = world.room(3, game);
  world.run(5000);
  return { world, host, direct, relayed };
}

/** At most, with their jitter. */
const TWO_HOPS_MS = 61;

const shownIn = (tab: Tab) => renderState<Volley>(tab).confirmed;

test('while nobody moves, a guest gets a packet every third step through the relay, and every step directly', () => {
  const { world, direct, relayed } = roomWithRelayedGuest('volley');
  const leapsOf = (tab: Tab) => {
    const frames = new Set<number>();
    world.scheduler.runUntil(() => frames.add(tab.room.frame).size > 30, 10_000, 1);
    return new Set([...frames].slice(1).map((frame, at) => frame - ([...frames][at] ?? 0)));
  };
  expect([leapsOf(direct), leapsOf(relayed)]).toEqual([new Set([1]), new Set([MAX_HELD_FRAMES + 1])]);
});

test('a frame with a move or a line of chat is never held', () => {
  const { world, host, relayed } = roomWithRelayedGuest('volley');
  const countIn = (tab: Tab) => stateAt<Volley>(tab).shots.length + tab.room.chat.length;
  for (let move = 0; move < 12; move++) {
    const before = countIn(host);
    if (move % 2) host.say('ahoy');
    else host.move({ type: 'play', table: 0, move });
    world.scheduler.runUntil(() => countIn(host) > before, 1000, 1);
    expect(world.scheduler.runUntil(() => countIn(relayed) > before, 1000, 1)).toBeLessThanOrEqual(TWO_HOPS_MS);
    world.run(move * STEP_MS);
  }
});

test('the frames that end a round and begin the next are never held', () => {
  const { world, host, direct, relayed } = roomWithRelayedGuest();
  const table = openSea(world, [host, relayed], { botsUpTo: 0, roundSeconds: 30 });
  // A second table keeps the room in real time throughout.
  direct.move({ type: 'open-table', game: 'volley', settings: null, clock: null });
  const phaseIn = (tab: Tab) => tableById(tab.room, table)?.phase;
  for (const phase of ['finished', 'playing', 'finished', 'playing']) {
    expect(world.scheduler.runUntil(() => phaseIn(host) === phase, 60_000, 5)).toBeLessThan(60_000);
    expect(world.scheduler.runUntil(() => phaseIn(relayed) === phase, 1000, 1)).toBeLessThanOrEqual(TWO_HOPS_MS);
  }
});

test('only a guest on the relay extrapolates', () => {
  const { world, host, direct } = roomWithRelayedGuest('volley');
  world.network.isolate(direct.machine);
  host.pause();
  world.run(250);
  for (const tab of [host, direct]) expect(shownIn(tab).to).toBe(stateAt(tab));
});

test('the picture runs evenly, and is later than a direct guest’s only by the extra hop', () => {
  const { world, direct, relayed } = roomWithRelayedGuest('volley');
  for (let drawn = 0; drawn < 600; drawn++) {
    const before = drawnStep(shownIn(relayed));
    world.run(STEP_MS / 2);
    const now = drawnStep(shownIn(relayed));
    expect(now - before).toBeCloseTo(0.5, 1);
    expect((drawnStep(shownIn(direct)) - now) * STEP_MS).toBeLessThan(32);
  }
});

test('every state that is drawn in a battle is the host’s state of that step', () => {
  const { world, host, direct, relayed } = roomWithRelayedGuest();
  const table = openSea(world, [host, direct, relayed], { botsUpTo: 4 });
  const sail = sailAsBots(world, table, 'hard');
  sail(6);
  const truth = new Map<number, number>();
  const record = () => truth.set(stateAt<SeaState>(host, table).step, checksum(stateAt(host, table)));
  sail(1, record);
  let extrapolated = 0;
  sail(10, () => {
    record();
    const { to } = renderState<SeaState>(relayed, table).confirmed;
    if (to.step > stateAt<SeaState>(relayed, table).step) extrapolated++;
    expect(checksum(to), `step ${to.step}`).toBe(truth.get(to.step));
  });
  expect(extrapolated).toBeGreaterThan(10);
});

test('when frames stop, the picture waits after the steps that could have been held, and a late move revises them', () => {
  const { world, host, relayed } = roomWithRelayedGuest('volley');
  const mend = world.network.cut((from, to) => from === RELAY && to === relayed.machine);
  host.move({ type: 'play', table: 0, move: 7 });
  world.run(600);
  expect(shownIn(relayed).to).toEqual({ step: stateAt<Volley>(relayed).step + MAX_HELD_FRAMES, shots: [] });
  mend();
  world.run(1000);
  expect(shownIn(relayed).to.shots).toEqual([[7, expect.any(Number)]]);
});
