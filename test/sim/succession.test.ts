import { describe, expect, test } from 'vitest';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import { shouldYield } from '../../core/net/succession.ts';
import { SEAT_HOLD_MS } from '../../core/room/limits.ts';
import { type Chain, chain, type Volley } from './games.ts';
import { namesOf, presentIn, problemOf, saidIn, stateAt } from './looks.ts';
import { RELAY } from './network.ts';
import { Players } from './players.ts';
import type { Tab } from './tab.ts';
import { World } from './world.ts';

/** Until these tabs are one room under a new host, and each has had a frame from it. */
function timeToResume(world: World, tabs: Tab[]) {
  const { term } = tabs[0]?.room ?? { term: 0 };
  const firstFrames = new Map<Tab, number>();
  return world.agenda.runUntil(() => {
    for (const tab of tabs) if (tab.room.term > term && !firstFrames.has(tab)) firstFrames.set(tab, tab.room.frame);
    return tabs.every((tab) => tab.room.frame > (firstFrames.get(tab) ?? Infinity));
  }, 60_000);
}

describe.each([2, 3, 8, 32])('in a room of %i at a 100 ms round trip, with the relay down', (size) => {
  const setUp = () => {
    const world = new World();
    const [host, heir, ...rest] = world.room(size, 'volley');
    world.setRelay(false);
    return { world, host, heir, others: [heir, ...rest] };
  };

  test.each(['leave', 'close'] as const)('play goes on under the heir within 0.5 s of the host’s %s', (how) => {
    const { world, host, heir, others } = setUp();
    host[how]();
    expect(timeToResume(world, others)).toBeLessThanOrEqual(500);
    expect(world.hosts).toEqual([heir]);
    expect(heir.room.members.some(({ name }) => name === host.name)).toBe(how === 'close');
  });

  test.each(['killed', 'cut off'])('play goes on under the heir within 2 s when the host is %s', (how) => {
    const { world, host, heir, others } = setUp();
    if (how === 'killed') host.kill();
    else world.network.isolate(host.machine);
    expect(timeToResume(world, others)).toBeLessThanOrEqual(2000);
    expect(heir.is).toBe('host');
    expect(heir.node.status.news).toEqual({ what: 'took-over' });
  });
});

test('scores, chat and bots come through a change of host', () => {
  const world = new World();
  const [host, heir, third] = world.room(3, 'sea-battle');
  host.say('before');
  world.run(40_000);
  const seats = heir.room.tables[0]?.seats;
  const before = stateAt<SeaState>(heir).ships;
  const botSeat = seats?.findIndex((player) => player?.bot) ?? -1;
  expect(before[botSeat]?.score).toBeGreaterThan(0);

  host.kill();
  world.agenda.runUntil(() => heir.is === 'host', 2000, 1);
  expect(stateAt<SeaState>(heir).ships[botSeat]?.score).toBeGreaterThanOrEqual(before[botSeat]?.score ?? Infinity);
  world.run(20_000);
  expect(third.room.tables[0]?.seats).toEqual(seats);
  expect(saidIn(third)).toEqual(['before']);
  expect(stateAt<SeaState>(third).ships[botSeat]?.shots).toBeGreaterThan(before[botSeat]?.shots ?? Infinity);
});

test('with the relay down, the room goes on through each next host down to its last member', () => {
  const world = new World();
  const tabs = world.room(6, 'volley');
  world.setRelay(false);
  while (tabs.length > 1) {
    tabs.shift()?.kill();
    expect(timeToResume(world, tabs)).toBeLessThanOrEqual(2000);
    expect(world.hosts).toEqual([tabs[0]]);
    world.run(4000);
  }
});

test('when host and heir go together, the next in rank hosts', () => {
  const world = new World();
  const [host, heir, third, ...rest] = world.room(6, 'volley');
  host.kill();
  heir.kill();
  expect(timeToResume(world, [third, ...rest])).toBeLessThanOrEqual(7000);
  expect(world.hosts).toEqual([third]);
});

test('a board move that answers one which the heir never saw waits for it, and neither is lost', () => {
  const world = new World();
  const [host, heir, first, second] = world.room(4);
  const table = new Players(world).startTable(chain.id, [first, second]);
  world.network.cut((from, to) => from === host.machine && to === heir.machine);
  for (const [seat, tab] of [first, second].entries()) {
    tab.move({ type: 'take-turn', table, turn: tab.room.tables[0]?.turn ?? 0, seat, move: seat + 1 });
    world.run(250);
  }
  expect(stateAt<Chain>(heir, table).links).toEqual([]);
  host.kill();
  first.pause();
  world.run(8000);
  first.resume();
  world.run(5000);
  expect(stateAt<Chain>(heir, table).links).toEqual([1, 2]);
});

test('thinking time that no frame has told of yet survives a change of host', () => {
  const world = new World();
  const [host, heir] = world.room(3);
  const { timeMs } = heir.room;
  world.run(60_000);
  host.leave();
  world.run(60_000);
  heir.say('my move');
  world.run(60_000);
  heir.kill();
  world.run(5000);
  expect(world.hosts[0]?.room.timeMs).toBeGreaterThan(timeMs + 179_000);
});

test('a lone host’s clocks show no time passing while it slept', () => {
  const world = new World();
  const [host] = world.room(1);
  const timeMs = host.node.roomTimeMs(host.nowMs);
  host.pause();
  world.run(60_000);
  host.resume();
  expect(host.node.roomTimeMs(host.nowMs) - timeMs).toBeLessThan(200);
});

describe('a reload gives back the same seat', () => {
  test.each([0, 1, 2])('to member %i of three', (index) => {
    const world = new World();
    const tab = world.room(3, 'volley')[index] as Tab;
    const seats = tab.room.tables[0]?.seats;
    tab.say('last words');
    tab.close();
    world.run(700);
    const reloaded = tab.save()();
    expect(world.timeToOneRoom()).toBeLessThan(2000);
    expect(reloaded.node.me).toBe(tab.node.me);
    expect(reloaded.room.tables[0]?.seats).toEqual(seats);
    expect(saidIn(reloaded)).toEqual(['last words']);
  });

  test('to a lone player at once, with no relay', () => {
    const world = new World();
    const [tab] = world.room(1, 'sea-battle');
    world.setRelay(false);
    tab.close();
    const reloaded = tab.save()();
    expect(reloaded.is).toBe('host');
    expect(stateAt(reloaded)).toEqual(stateAt(tab));
  });
});

describe('a guest whose network', () => {
  test('drops shows as away, and comes back by itself without unseating the host', () => {
    const world = new World();
    const [host, heir, third] = world.room(3, 'volley');
    const reconnect = world.network.isolate(heir.machine);
    world.run(2000);
    expect(presentIn(third)).toEqual(namesOf(host, third));
    heir.say('from the tunnel');
    world.run(SEAT_HOLD_MS - 15_000);
    reconnect();
    expect(world.timeToOneRoom()).toBeLessThan(5000);
    world.run(500);
    expect(world.hosts).toEqual([host]);
    expect(host.room.tables[0]?.seats[1]?.name).toBe(heir.name);
    expect(saidIn(third)).toEqual(['from the tunnel']);
  });

  test('stays down loses its seat after two minutes', () => {
    const world = new World();
    const [host, guest] = world.room(2);
    guest.kill();
    world.run(SEAT_HOLD_MS);
    expect(host.room.members).toHaveLength(2);
    world.run(2000);
    expect(host.room.members).toHaveLength(1);
    expect(host.room.chat.at(-1)).toMatchObject({ notice: 'timed-out', name: guest.name });
  });

  test('changes links again through the relay', () => {
    const world = new World();
    const [host, , third] = world.room(3, 'volley');
    for (const wire of [...third.wires.values()]) wire.end();
    expect(world.timeToOneRoom()).toBeLessThan(2000);
    expect(world.hosts).toEqual([host]);
    expect(third.node.status.news).toEqual({ what: 'reconnected' });
  });

  test('loses only its link to the host makes a new one through the heir, with the relay down', () => {
    const world = new World();
    const [host, , third] = world.room(3, 'volley');
    world.setRelay(false);
    third.wires.get(third.node.busyLinks[0] ?? 0)?.end();
    expect(world.timeToOneRoom()).toBeLessThan(2000);
    expect(world.hosts).toEqual([host]);
  });

  test('blinks rejoins over its old link, with the relay down', () => {
    const world = new World();
    const [host, guest] = world.room(2, 'volley');
    world.setRelay(false);
    const reconnect = world.network.isolate(guest.machine);
    world.run(3000);
    reconnect();
    expect(world.timeToOneRoom()).toBeLessThan(2000);
    expect(world.hosts).toEqual([host]);
  });
});

describe('a host that', () => {
  test('is hidden on a phone hands over, and unseats nobody on return', () => {
    const world = new World();
    const [host, heir, third] = world.room(3, 'volley');
    host.post({ type: 'doze', drowsy: true });
    expect(timeToResume(world, [heir, third, host])).toBeLessThanOrEqual(500);
    host.post({ type: 'doze', drowsy: false });
    world.run(5000);
    expect(world.hosts).toEqual([heir]);
  });

  test.each([2, 4])('sleeps in a room of %i catches up on waking, and unseats nobody', (size) => {
    const world = new World();
    const [host, heir] = world.room(size, 'volley');
    const reconnect = world.network.isolate(host.machine);
    host.pause();
    world.run(60_000);
    reconnect();
    host.resume();
    expect(world.timeToOneRoom()).toBeLessThan(3000);
    expect(world.hosts).toEqual([heir]);
    expect(stateAt<Volley>(host).step).toBeGreaterThan(58 * 30);
  });

  test.each([1500, 4000])('freezes for %i ms unseats nobody who carried on', (forMs) => {
    const world = new World();
    const [host, guest] = world.room(2, 'volley');
    host.pause();
    world.run(forMs);
    host.resume();
    world.run(1000);
    expect(world.isOneRoom()).toBe(true);
    expect(world.hosts).toEqual([guest]);
  });

  test('stalls together with its guests, as tabs of one busy machine do, keeps hosting', () => {
    const world = new World();
    const tabs = world.room(3, 'volley');
    for (const tab of tabs) tab.pause();
    world.run(2500);
    for (const tab of tabs) tab.resume();
    world.run(3000);
    expect(world.isOneRoom()).toBe(true);
    expect(world.hosts).toEqual([tabs[0]]);
    expect(tabs.map(({ node }) => node.status.news)).toEqual([null, null, null]);
  });

  test('changes networks finds the room again, without waiting for its old socket to time out', () => {
    const world = new World();
    const [host, heir] = world.room(3, 'volley');
    for (const wire of host.wires.values()) wire.isOver = true;
    host.line?.strand();
    world.run(2000);
    expect(world.timeToOneRoom()).toBeLessThan(5000);
    expect(world.hosts).toEqual([heir]);
  });

  test('sleeps alone is waited for, and its friend joins when it wakes', () => {
    const world = new World();
    const [host] = world.room(1, 'volley');
    const { step } = stateAt<Volley>(host);
    const reconnect = world.network.isolate(host.machine);
    host.pause();
    const friend = world.join();
    world.run(300_000);
    expect(problemOf(friend)).toEqual({ cause: 'empty' });
    reconnect();
    host.resume();
    expect(world.timeToOneRoom()).toBeLessThan(2000);
    expect(stateAt<Volley>(friend).step - step).toBeLessThan(90);
  });
});

test.each([0, 1])('when member %i is duplicated, one tab holds the seat and the other stops', (index) => {
  const world = new World();
  const tab = world.room(3)[index] as Tab;
  const twin = tab.save()();
  world.run(30_000);
  expect([tab, twin].map(problemOf).filter((problem) => problem)).toEqual([{ cause: 'replaced' }]);
  expect(world.live).toHaveLength(3);
  expect(world.isOneRoom()).toBe(true);
});

test('of two tabs that host with one key, the one without guests stops', () => {
  const world = new World();
  const [first] = world.room(1);
  first.line?.strand();
  const second = first.save()();
  world.join();
  world.run(50_000);
  expect(world.isOneRoom()).toBe(true);
  expect(world.hosts).toEqual([second]);
  expect(problemOf(first)).toEqual({ cause: 'replaced' });
});

test('a host whose twin tab follows the other half gives way in a tie, since that half will not', () => {
  const [host, heir, third] = new World().room(3);
  const { room, keyring } = host;
  const everyone = room.members.map(({ key }) => key);
  const mine = { host: keyring.key, term: room.term, people: [keyring.key, third.keyring.key] };
  const rival = { host: heir.keyring.key, term: room.term + 5000, people: [heir.keyring.key, keyring.key] };
  expect(shouldYield(room, new Set(everyone), mine, { ...rival, knows: everyone })).toBe(true);
});

describe('the owner removes', () => {
  test('the host, which stops and leaves the room to the heir', () => {
    const world = new World();
    const [owner, second, third] = world.room(3, 'volley');
    owner.post({ type: 'doze', drowsy: true });
    world.run(3000);
    owner.move({ type: 'remove', member: second.node.me ?? 0 });
    world.run(3000);
    expect(problemOf(second)).toEqual({ cause: 'removed' });
    expect(world.isOneRoom([owner, third])).toBe(true);
  });

  test.each([1000, 20_000])('a member who is away for %i ms, and is told on return', (awayMs) => {
    const world = new World();
    const [owner, , third] = world.room(3);
    const reconnect = world.network.isolate(third.machine);
    owner.move({ type: 'remove', member: third.node.me ?? 0 });
    world.run(awayMs);
    reconnect();
    world.run(10_000);
    expect(third.node.status.standing).toEqual({ is: 'stopped', problem: { cause: 'removed' } });
  });
});

test('a locked room turns a newcomer away, but not a held seat', () => {
  const world = new World();
  const [owner, guest] = world.room(2);
  owner.move({ type: 'lock', locked: true });
  guest.close();
  const [reloaded, newcomer] = [guest.save()(), world.join()];
  world.run(3000);
  expect(world.isOneRoom([owner, reloaded])).toBe(true);
  expect(problemOf(newcomer)).toEqual({ cause: 'locked' });
});

test('a relay restart goes unnoticed, and the same invite then leads to whoever hosts', () => {
  const world = new World();
  const [host, heir, third] = world.room(3, 'volley');
  world.setRelay(false);
  world.run(10_000);
  expect(third.node.status).toMatchObject({ standing: { is: 'guest' }, relay: 'off', news: null });
  host.leave();
  const friend = world.join();
  world.run(5000);
  expect(problemOf(friend)).toEqual({ cause: 'relay-unreachable' });
  world.setRelay(true);
  expect(world.timeToOneRoom()).toBeLessThan(4000);
  expect(presentIn(heir)).toEqual(namesOf(heir, third, friend));
});

describe('a room that splits and heals', () => {
  function split(world: World, side: Tab[], forMs: number, meanwhile = () => {}) {
    const machines = side.map(({ machine }) => machine);
    const heal = world.network.cut((from, to) => machines.includes(from) !== machines.includes(to));
    world.run(12_000);
    expect(world.hosts).toHaveLength(2);
    meanwhile();
    world.run(forMs);
    heal();
    expect(world.timeToOneRoom()).toBeLessThan(10_000);
    world.run(1000);
  }

  test.each([10_000, 2 * SEAT_HOLD_MS])(
    'after %i ms goes to the larger half; the other keeps its chat only',
    (forMs) => {
      const world = new World();
      const [host, heir, third, fourth, fifth] = world.room(5, 'volley');
      split(world, [host, fifth], forMs, () => {
        for (const [index, tab] of [host, third, fifth].entries()) {
          tab.say(tab.name);
          tab.move({ type: 'play', table: 0, move: index });
        }
      });
      expect(world.hosts).toEqual([heir]);
      expect(saidIn(fourth).sort()).toEqual(namesOf(host, third, fifth).sort());
      expect(stateAt<Volley>(fourth).shots.map(([move]) => move)).toEqual([1]);
      expect([host, third, fifth].map(({ node }) => node.status.news?.what)).toEqual(['merged', undefined, 'merged']);
    },
  );

  test('into equal halves goes to the longer-serving host', () => {
    const world = new World();
    const [host, heir, third] = world.room(4, 'volley');
    split(world, [heir, third], 5000);
    expect(world.hosts).toEqual([host]);
  });

  test('does not count newcomers whom the other half never knew', () => {
    const world = new World();
    const [host, heir, third] = world.room(3);
    split(world, [heir, third], 5000, () => {
      for (let count = 0; count < 3; count++) world.join();
    });
    expect(world.hosts).toEqual([heir]);
    expect(presentIn(host)).toHaveLength(6);
  });

  test('is not lost to its founder, who comes back alone to a friend and newcomers', () => {
    const world = new World();
    const [founder, friend] = world.room(2);
    split(world, [founder], 5000, () => void world.join());
    expect(world.hosts).toEqual([friend]);
  });

  test('is not lost to one old member who knows nobody in it any more', () => {
    const world = new World();
    const [host, early] = world.room(2);
    const reconnect = world.network.isolate(early.machine);
    world.run(30_000);
    const latecomers = [world.join(), world.join(), world.join()];
    world.timeToOneRoom([host, ...latecomers]);
    world.run(3000);
    host.leave();
    world.timeToOneRoom(latecomers);
    const [successor] = world.hosts.filter((tab) => tab !== early);
    reconnect();
    expect(world.timeToOneRoom()).toBeLessThan(10_000);
    expect(namesOf(...world.hosts)).toEqual([successor?.name]);
  });
});

test('of two unrelated rooms under one code, only one with no guests gives way', () => {
  const world = new World();
  const [lone] = world.room(1);
  const reconnect = world.network.cut((from, to) => [from, to].includes(lone.machine) && [from, to].includes(RELAY));
  const other = world.join();
  other.post({ type: 'open-room', game: null });
  world.join();
  world.run(10_000);
  reconnect();
  expect(world.timeToOneRoom()).toBeLessThan(5000);
  expect(world.hosts).toEqual([other]);
});
