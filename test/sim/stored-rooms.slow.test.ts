import { describe, expect, test } from 'vitest';
import type { Game } from '../../core/game.ts';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import type { StoredGame, StoredRoom } from '../../core/history/index.ts';
import { decodePacket } from '../../core/net/wire/packets.ts';
import { required } from '../../core/required.ts';
import { DAY_MS, Device, withMove } from './devices.ts';
import { type Chain, chain, SIM_GAMES } from './games.ts';
import { Players } from './players.ts';
import type { Tab } from './tab.ts';
import { runTomorrow } from './tomorrow.ts';
import { World } from './world.ts';

const tableOf = (tab: Tab, index = 0) => required(tab.room.tables[index], 'a table');
const linksIn = (tab: Tab) => tab.room.tables.map(({ state }) => (state as Chain).links);
const editGame = (stored: StoredRoom, edit: (game: StoredGame) => StoredGame) => ({
  ...stored,
  games: stored.games.map(edit),
});

function move(world: World, tab: Tab, link: number, index = 0) {
  const { id, positionHash, state } = tableOf(tab, index);
  tab.move({ type: 'take-turn', table: id, positionHash, seat: chain.toMove(state as Chain)[0] ?? 0, move: link });
  world.run(600);
}

/** Ada, who hosts, and Bo have played 1 and 2, and Cy watches. */
function game() {
  const world = new World();
  const [ada, bo, cy] = world.room(3).map((tab) => new Device(world, tab)) as [Device, Device, Device];
  const table = new Players(world).startTable('chain', [ada.tab, bo.tab]);
  move(world, ada.tab, 1);
  move(world, bo.tab, 2);
  const stop = () => {
    for (const tab of world.live) tab.kill();
    world.run(5000);
  };
  const back = (device: Device, stored = device.stored, skewMs = 0) => {
    device.open(stored, skewMs);
    world.run(8000);
  };
  return { world, ada, bo, cy, table, stop, back };
}

// `tomorrow.slow.test.ts` goes on from here, and shows that the schedules catch broken code.
test('a stored room survives its first 2 schedules', () => {
  for (const seed of [1, 2]) expect(runTomorrow(seed)?.message).toBeUndefined();
});

test('the newest copy wins, though the oldest opens the room with the latest clock', () => {
  const { world, ada, bo, cy, stop, back } = game();
  cy.tab.kill();
  move(world, ada.tab, 3);
  stop();
  back(cy, cy.stored, 400 * DAY_MS);
  expect(linksIn(cy.tab)).toEqual([[1, 2]]);
  back(bo, bo.stored, -400 * DAY_MS);
  back(ada);
  move(world, bo.tab, 4);
  expect(world.live.map(linksIn)).toEqual(Array(3).fill([[1, 2, 3, 4]]));
});

test('a game comes into a room that a stranger has founded under the same code, where its ids are taken', () => {
  const { world, ada, bo, stop, back } = game();
  stop();
  world.join('Zed').post({ type: 'open-room', game: null });
  back(bo);
  back(ada);
  move(world, ada.tab, 3);
  expect([linksIn(bo.tab), tableOf(bo.tab).lineup.flatMap((player) => player?.id ?? [])]).toEqual([
    [[1, 2, 3]],
    [ada.tab.node.me, bo.tab.node.me],
  ]);
});

test('a copy from before a reload is adjourned too, if nobody else is there', () => {
  const { world, ada, table, stop } = game();
  const reload = ada.tab.save();
  stop();
  const tab = reload();
  world.run(200_000);
  tab.move({ type: 'claim-win', table, seat: 1 });
  world.run(1000);
  expect([linksIn(tab), tableOf(tab).adjournment?.isAgreed]).toEqual([[[1, 2]], false]);
});

test('a move that crosses an adjournment lands once the game goes on', () => {
  const { world, ada, bo, table } = game();
  move(world, ada.tab, 3);
  bo.tab.pause();
  // Bo's move is on its way when Ada, who has not heard from him, adjourns.
  move(world, bo.tab, 4);
  world.run(2000);
  ada.tab.move({ type: 'adjourn', table, agree: true });
  ada.tab.move({ type: 'leave-table' });
  world.run(500);
  bo.tab.resume();
  world.run(5000);
  expect(linksIn(ada.tab)).toEqual([[1, 2, 3]]);
  ada.tab.move({ type: 'sit', table });
  world.run(2000);
  expect([linksIn(ada.tab), bo.tab.refusals]).toEqual([[[1, 2, 3, 4]], []]);
});

test('a claim made while cut off from the room wins nothing', () => {
  const { world, ada, bo, table } = game();
  const heal = world.network.isolate(bo.tab.machine);
  world.run(45_000);
  bo.tab.move({ type: 'claim-win', table, seat: 0 });
  world.run(1000);
  expect(linksIn(bo.tab)).toEqual([[1, 2, 0]]);
  heal();
  world.timeToOneRoom();
  expect([linksIn(ada.tab), linksIn(bo.tab)]).toEqual([[[1, 2]], [[1, 2]]]);
});

test('a result that only a watcher still holds counts once, though both players have resumed that game', () => {
  const world = new World();
  const [ada, bo, cy] = world.room(3).map((tab) => new Device(world, tab)) as [Device, Device, Device];
  const table = new Players(world).startTable('reversi', [ada.tab, bo.tab]);
  const { positionHash } = tableOf(ada.tab);
  const d3 = 19;
  ada.tab.move({ type: 'take-turn', table, positionHash, seat: 0, move: d3 });
  world.run(1000);
  const earlier = [ada, bo].map((device) => ({ device, stored: device.stored }));
  const resign = (tab: Tab) => {
    tab.move({ type: 'resign', table });
    world.run(1000);
  };
  resign(bo.tab);
  for (const tab of world.live) tab.kill();
  for (const { device, stored } of [...earlier, { device: cy, stored: cy.stored }]) {
    device.open(stored, 0);
    world.run(8000);
  }
  const scores = () => ada.tab.room.scores.map(({ id, games, wins }) => [id, games, wins]);
  const once = [
    [ada.tab.node.me, 1, 1],
    [bo.tab.node.me, 1, 0],
  ];
  expect([tableOf(ada.tab).phase, scores()]).toEqual(['playing', once]);
  resign(ada.tab);
  expect([tableOf(ada.tab).phase, scores()]).toEqual(['finished', once]);
});

describe('by editing its storage, a player cannot', () => {
  test('invent a move of the other’s', () => {
    const { world, ada, bo, stop, back } = game();
    stop();
    back(
      bo,
      editGame(bo.stored, (stored) => withMove(world, bo.tab, stored, 9)),
    );
    expect([bo.tab.damaged, linksIn(bo.tab)]).toEqual([['chain'], []]);
    back(ada);
    expect(linksIn(bo.tab)).toEqual([[1, 2]]);
  });

  test('take back a move unseen: both histories are shown, and the players choose', () => {
    const { world, ada, bo, stop, back } = game();
    const before = ada.stored;
    move(world, ada.tab, 3);
    stop();
    back(
      ada,
      editGame(before, (stored) => withMove(world, ada.tab, stored, 9)),
    );
    back(bo);
    expect(linksIn(bo.tab)).toEqual([
      [1, 2, 9],
      [1, 2, 3],
    ]);
    expect(bo.tab.room.tables.map(({ conflict }) => conflict)).toEqual(
      [ada, bo].map(({ name }) => ({ sharedMoves: 2, moves: 3, heldBy: name })),
    );
    expect(bo.tab.room.tables.every(({ adjournment }) => adjournment)).toBe(true);
    for (const type of ['sit', 'resume'] as const) {
      for (const { tab } of [ada, bo]) tab.move({ type, table: tableOf(tab, 1).id });
      world.run(1000);
    }
    move(world, bo.tab, 4);
    expect(linksIn(ada.tab)).toEqual([[1, 2, 3, 4]]);
  });

  test('pass off a position of its own making as the game', () => {
    const { ada, bo, stop, back } = game();
    stop();
    const madeUp = editGame(ada.stored, (stored) => {
      const start = { ...(stored.lines[0] as { event: object }).event, state: { seats: [0, 1], links: [1, 9] } };
      return { ...stored, roundId: 7, lines: [{ at: 0, event: start }] } as StoredGame;
    });
    back(ada, { ...madeUp, endedRounds: ada.stored.games.map(({ roundId }) => roundId) });
    back(bo);
    expect([linksIn(ada.tab), linksIn(bo.tab)]).toEqual([[[1, 9]], [[1, 2]]]);
  });

  test.each(['first', 'second'])(
    'make the other forfeit a game that both agreed to adjourn, by coming back %s',
    (order) => {
      const { world, ada, bo, table, stop, back } = game();
      for (const { tab } of [ada, bo]) tab.move({ type: 'adjourn', table, agree: true });
      world.run(1000);
      stop();
      const event = { type: 'exit', exit: { seat: 1, name: bo.name, why: 'away', replaced: false } } as const;
      if (order === 'second') back(bo);
      back(
        ada,
        editGame(ada.stored, (stored) => ({ ...stored, lines: [...stored.lines, { at: 0, event }] })),
      );
      if (order === 'first') back(bo);
      expect(linksIn(bo.tab).toSorted()).toEqual([
        [1, 2],
        [1, 2, 0],
      ]);
    },
  );
});

describe('a modified page', () => {
  test('that hosts cannot forge a move, in a frame or in the snapshot that follows', () => {
    const { world, ada, bo, cy, table } = game();
    move(world, ada.tab, 3);
    // It checks nothing, and a move that it signed itself gets into a frame as Bo's.
    const history = required(ada.tab.node.history, 'a history');
    const signature = history.sign({
      type: 'take-turn',
      table,
      positionHash: tableOf(ada.tab).positionHash,
      seat: 1,
      move: 9,
    });
    Object.assign(ada.tab.keyring, { verify: () => true });
    required(bo.tab.node.history, 'a history').sign = () => signature;
    move(world, bo.tab, 4);
    world.run(3000);
    expect(linksIn(ada.tab)).toEqual([[1, 2, 3, 9]]);
    expect([linksIn(bo.tab), linksIn(cy.tab)]).toEqual([[[1, 2, 3]], [[1, 2, 3]]]);
    expect(world.story.join()).toContain('false-history');
  });

  test('that is a guest has its unsigned move left out, and the game goes on', () => {
    const { world, ada, bo, cy } = game();
    move(world, ada.tab, 3);
    const history = required(bo.tab.node.history, 'a history');
    const { sign } = history;
    history.sign = (unsigned) => unsigned;
    move(world, bo.tab, 9);
    history.sign = sign;
    move(world, bo.tab, 4);
    expect([linksIn(cy.tab), cy.tab.faults]).toEqual([[[1, 2, 3, 4]], []]);
  });

  test('that hosts cannot keep a move out: its holder stays out of the room, with its copy', () => {
    const { world, ada, bo, stop, back } = game();
    const before = ada.stored;
    move(world, ada.tab, 3);
    stop();
    back(ada, before);
    required(ada.tab.node.history, 'a history').takeOffer = () => null;
    back(bo);
    world.run(4000);
    expect(linksIn(bo.tab)).toEqual([[1, 2, 3]]);
    expect(bo.tab.node.status.connection).toMatchObject({ problem: { type: 'false-history' } });
  });
});

test('a new host sends only the lines of a log that a guest lacks', () => {
  const { world, ada, bo, cy } = game();
  const sent: unknown[] = [];
  bo.tab.tamper = (effect) => {
    const packet = effect.type === 'link-send' ? decodePacket(effect.bytes) : null;
    if (packet?.type === 'snapshot') sent.push(packet.logs);
    return effect;
  };
  ada.tab.kill();
  world.run(5000);
  expect([cy.tab.is, sent]).toMatchObject(['guest', [[{ lines: [{ event: { type: 'recast' } }] }]]]);
});

test('a game goes on under the next build by the rules that it began with', () => {
  const { world, ada, bo, stop, back } = game();
  stop();
  const doubling: typeof chain = {
    ...chain,
    rulesVersion: 2,
    play: (state, seat, link) => chain.play(state, seat, 2 * link),
  };
  world.games = new Map(SIM_GAMES).set(chain.id, { ...doubling, earlier: [chain] } as Game);
  back(bo);
  back(ada);
  move(world, ada.tab, 3);
  expect(linksIn(bo.tab)).toEqual([[1, 2, 3]]);
});

test.each(['played', 'had left its table'])(
  'a match of Sea Battle goes on from the newest copy, though the first one back %s',
  (how) => {
    const world = new World();
    const [ada, bo, cy] = world.room(3).map((tab) => new Device(world, tab)) as [Device, Device, Device];
    new Players(world).startTable('sea-battle', [ada.tab, bo.tab, cy.tab], {
      ...(SIM_GAMES.get('sea-battle')?.defaultSettings as object),
      roundSeconds: 30,
      botsUpTo: 0,
    });
    const roundOf = ({ tab }: Device) => (tableOf(tab).state as SeaState).match?.round;
    world.run(1000);
    if (how !== 'played') cy.tab.move({ type: 'leave-table' });
    world.run(1000);
    cy.tab.kill();
    world.scheduler.runUntil(() => roundOf(ada) === 2, 400_000, 500);
    world.run(1000);
    const { scores } = ada.tab.room;
    for (const tab of world.live) tab.kill();
    for (const device of [cy, bo, ada]) {
      device.open();
      world.run(7000);
    }
    expect([roundOf(ada), ada.tab.room.tables.length, scores.length > 1]).toEqual([2, 1, true]);
    expect(cy.tab.room.scores).toEqual(expect.arrayContaining([...scores]));
  },
);
