import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encode } from '../../core/net/codec.ts';
import { Role, readPacket, Tag } from '../../core/net/packets.ts';
import { toPieces } from '../../core/net/pieces.ts';
import { type Body, sealLetter, versionOf, vouchText } from '../../core/net/signals.ts';
import { moveSchema } from '../../core/room/moves.ts';
import { memberByKey } from '../../core/room/state.ts';
import { cheapKeyring } from './cheap-keyring.ts';
import { checkEqualStates } from './checks.ts';
import { type Chain, chain } from './games.ts';
import { Liar } from './liar.ts';
import { namesOf, presentIn, problemOf, saidIn, stateAt } from './looks.ts';
import { Players } from './players.ts';
import { RelayLine } from './relay-line.ts';
import type { Tab } from './tab.ts';
import { World } from './world.ts';

function setUp(game: string | null = 'volley') {
  const world = new World();
  const honest = world.room(3, game);
  const [host, heir, third] = honest;
  const { term } = host.room;
  const liar = new Liar(world);
  const expectUnharmed = () => {
    third.say('still here');
    world.run(2000);
    expect(world.isOneRoom(honest)).toBe(true);
    expect(heir.room.term).toBe(term);
    expect(saidIn(heir)).toContain('still here');
    expect(honest.map(({ node }) => node.status.corrections)).toEqual([0, 0, 0]);
  };
  const expectDropped = () => {
    expectUnharmed();
    expect(third.room.members.map(({ name }) => name)).toEqual(namesOf(...honest));
    expect(third.room.chat).toContainEqual(expect.objectContaining({ name: 'liar', notice: 'dropped' }));
  };
  return { world, host, heir, third, liar, expectUnharmed, expectDropped };
}

describe('a guest is dropped, and the room plays on, when it', () => {
  const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);
  const cases: Record<string, (liar: Liar, host: Tab) => void> = {
    'sends junk': (liar, host) => liar.sendBytes(host, Uint8Array.of(0xc1, 2, 3)),
    'sends an empty message': (liar, host) => liar.sendBytes(host, new Uint8Array()),
    'sends an oversized message': (liar, host) => liar.sendBytes(host, new Uint8Array(70_000).fill(0x90)),
    'sends endless pieces': (liar, host) => {
      for (let piece = 0; piece < 8; piece++) liar.sendBytes(host, new Uint8Array(16 * 1024));
    },
    'nests arrays thousands deep': (liar, host) => liar.sendBytes(host, new Uint8Array(16_000).fill(0x91)),
    'nests a move too deep': (liar, host) =>
      liar.sendMoves(host, [{ type: 'configure', table: 0, settings: nested(50) }]),
    'floods packets': (liar, host) => {
      for (let count = 0; count < 2000; count++) liar.send(host, [Tag.pong, liar.session, 0]);
    },
    'floods moves': (liar, host) => {
      for (const from of [0, 500]) {
        liar.send(host, [
          Tag.moves,
          liar.session,
          0,
          from,
          Array.from({ length: 500 }, (_, at) => [from + at + 1, 0, [0, 1]]),
        ]);
      }
    },
    'asks for snapshot after snapshot': (liar, host) => {
      for (let count = 0; count < 20; count++) liar.send(host, [Tag.hello, 1, 'liar', 'back']);
    },
    'writes a ruling of the host’s': (liar, host) => liar.sendMoves(host, [{ type: 'admit', key: 'k', name: 'x' }]),
    'acknowledges frames that were never made': (liar, host) => liar.send(host, [Tag.moves, liar.session, 1e9, 0, []]),
  };
  test.each(Object.entries(cases))('%s', (_, misbehave) => {
    const { host, liar, expectDropped } = setUp();
    misbehave(liar, host);
    expectDropped();
    expect(problemOf(liar.tab)).toEqual({ cause: 'dropped' });
  });

  test('claims to be the host', () => {
    const { world, liar, expectDropped } = setUp();
    liar.dial((body, write) => {
      if (body.type === 'challenge') write({ type: 'tally', nonce: body.nonce, term: 0, vouches: [], knows: [] });
    })({ type: 'hosting' });
    world.run(2000);
    expectDropped();
  });

  test.each(['forged', 'stale'])('claims a bigger room with %s signatures', (kind) => {
    const { world, heir, third, liar, expectDropped } = setUp();
    liar.tab.kill();
    const { key } = liar.tab.keyring;
    const write = liar.dial((body, reply) => {
      if (body.type !== 'challenge') return;
      const vouches = [heir, third].map(({ keyring }): [string, Uint8Array] => [
        keyring.key,
        kind === 'forged' ? liar.tab.keyring.sign(vouchText(key, body.nonce)) : keyring.sign(vouchText(key, 1)),
      ]);
      reply({ type: 'tally', nonce: body.nonce, term: 0, vouches, knows: [] });
    });
    world.run(2000);
    write({ type: 'hosting' });
    expectDropped();
  });
});

test('a guest that stays in touch but takes no frames loses its link', () => {
  const { world, host, heir, third, liar, expectUnharmed } = setUp();
  liar.tab.pause();
  for (let beat = 0; beat < 60; beat++) {
    liar.send(host, [Tag.moves, liar.session, 0, 0, []]);
    world.run(200);
  }
  expect(presentIn(third)).toEqual(namesOf(host, heir, third));
  expect(host.node.busyLinks).toHaveLength(2);
  expectUnharmed();
});

test('made-up members and a made-up seniority win nothing against a host with one guest', () => {
  const world = new World();
  const [host] = world.room(2);
  const liar = new Liar(world);
  liar.tab.kill();
  const dialled: Body[] = [];
  const write = liar.dial((body, reply) => {
    if (body.type === 'link') dialled.push(body);
    if (body.type !== 'challenge') return;
    const vouches = Array.from({ length: 30 }, (_, at): [string, Uint8Array] => {
      const puppet = cheapKeyring(`puppet ${at}`, world.random);
      return [puppet.key, puppet.sign(vouchText('liar', body.nonce))];
    });
    reply({ type: 'tally', nonce: body.nonce, term: 0, vouches, knows: [] });
  });
  for (let round = 0; round < 60; round++) {
    world.run(5000);
    write({ type: 'hosting' });
  }
  expect(world.story.filter((line) => line.includes('met a host of 31')).length).toBeGreaterThan(50);
  expect(dialled).toEqual([]);
  expect(host.is).toBe('host');
});

test('a made-up seniority wins nothing against a lone host', () => {
  const world = new World();
  const [host] = world.room(1);
  const liar = new Liar(world);
  liar.tab.kill();
  world.run(2000);
  liar.dial((body, reply) => {
    if (body.type === 'challenge') reply({ type: 'tally', nonce: body.nonce, term: 0, vouches: [], knows: [] });
  })({ type: 'hosting' });
  world.run(2000);
  expect(world.story.join()).toContain(`${host.name}: met a host of 1 with 1: staying`);
});

test('a guest cannot take another’s seat by naming its key, or play for it', () => {
  const { world, host, heir, third, liar, expectUnharmed } = setUp(null);
  const table = new Players(world).startTable(chain.id, [third, liar.tab]);
  const wires = world.wires.length;
  liar.dial(() => {}, third.keyring.key)({ type: 'link', attempt: 1, first: true, data: 'offer 0' });
  liar.tab.move({ type: 'take-turn', table, turn: host.room.tables[0]?.turn ?? 0, seat: 0, move: 9 });
  expectUnharmed();
  expect(world.wires).toHaveLength(wires);
  expect(stateAt<Chain>(heir, table).links).toEqual([]);
});

test('a guest cannot pose as the host to the heir, nor get it dropped by flooding through it', () => {
  const { world, host, heir, liar, expectUnharmed } = setUp();
  const room = { ...host.room, host: memberByKey(host.room, 'liar')?.id };
  liar.send(heir, [Tag.stance, 1e6, Role.hosting, 1]);
  liar.send(heir, [Tag.refuse, 'replaced', '']);
  liar.send(heir, [Tag.merge, 'liar']);
  for (let session = 0; session < 128; session++) liar.send(heir, [Tag.snapshot, session, room, 0]);
  for (let count = 0; count < 3000; count++) {
    liar.send(heir, [Tag.signal, host.keyring.key, false, new Uint8Array(500)]);
    world.run(10);
  }
  expectUnharmed();
});

test('a former host is held to a guest’s limits', () => {
  const world = new World();
  const [former, heir] = world.room(3, 'volley');
  former.post({ type: 'doze', drowsy: true });
  world.run(2000);
  const wire = former.wires.get(former.node.busyLinks[0] ?? 0);
  for (let count = 0; count < 2000; count++) wire?.send('reliable', encode([Tag.pong, 0, 0]));
  world.run(1000);
  expect(heir.room.barred).toEqual([former.keyring.key]);
});

test('a former host cannot get a guest dropped by having it pass on an oversized signal', () => {
  const world = new World();
  const [former, heir, third] = world.room(3, 'volley');
  former.post({ type: 'doze', drowsy: true });
  world.run(2000);
  const pieces = toPieces(encode([Tag.signal, heir.keyring.key, false, new Uint8Array(100_000)]));
  for (const wire of former.wires.values()) {
    if (wire.far?.tab === third) for (const piece of pieces) wire.send('reliable', piece);
  }
  world.run(1000);
  expect(heir.room.barred).toEqual([]);
});

test('a move at a table with the largest number is refused, and reaches the others whole', () => {
  const { host, liar, expectUnharmed } = setUp();
  liar.sendMoves(host, [[Number.MAX_SAFE_INTEGER, 1]]);
  expectUnharmed();
});

test('a line that is not UTF-8 reads the same in every copy', () => {
  const { world, host, liar, expectUnharmed } = setUp();
  const bytes = encode([Tag.moves, liar.session, 0, 0, [[1, 0, { type: 'say', table: null, text: 'a'.repeat(60) }]]]);
  // Half a surrogate pair, which the decoder lets in and the encoder then replaces.
  bytes.set([0xed, 0xa0, 0x80], bytes.length - 3);
  liar.sendBytes(host, bytes);
  world.run(3000);
  expectUnharmed();
  expect(saidIn(host)).toHaveLength(2);
});

test('saying hello again does not renew a guest’s allowance of moves', () => {
  const { world, host, liar } = setUp();
  const lines = Array.from({ length: 60 }, () => ({ type: 'say', text: 'spam', table: null }));
  const before = host.room.nextLineId;
  liar.tab.pause();
  for (let second = 0; second < 10; second++) {
    liar.send(host, [Tag.hello, liar.session, 'liar', 'back']);
    liar.sendMoves(host, lines);
    world.run(1000);
  }
  expect(host.room.nextLineId - before).toBeLessThanOrEqual(60 + 5 * 10);
});

test('a member who was removed cannot come back as the longer-serving host', () => {
  const world = new World();
  const [owner] = world.room(1);
  const liar = new Liar(world);
  owner.move({ type: 'remove', member: liar.tab.node.me ?? 0 });
  world.run(1000);
  owner.close();
  owner.save()();
  world.run(15_000);
  world.join();
  world.timeToOneRoom();
  const dialled: Body[] = [];
  liar.dial((body, reply) => {
    if (body.type === 'link') dialled.push(body);
    if (body.type === 'challenge') reply({ type: 'tally', nonce: body.nonce, term: 0, vouches: [], knows: [] });
  })({ type: 'hosting' });
  world.run(3000);
  expect(world.story.join()).toContain('met a host of 1 with 2');
  expect(dialled).toEqual([]);
});

test('offers from made-up keys do not keep a member from coming back', () => {
  const { world, host, third, liar } = setUp();
  const line = new RelayLine(world, { machine: 'liar', post() {} } as never);
  for (let attempt = 0; attempt < 400; attempt++) {
    const puppet = cheapKeyring(`puppet ${attempt}`, world.random);
    const body = { type: 'link', attempt, first: true, data: '' } as const;
    const letter = { from: puppet.key, tab: liar.tabId, to: host.keyring.key, body };
    world.agenda.after(50 * attempt, () => line.send(null, sealLetter(puppet, versionOf(world.games), letter)));
  }
  world.run(10_000);
  for (const wire of [...third.wires.values()]) wire.end();
  expect(world.timeToOneRoom()).toBeLessThan(2000);
});

test('a hostile heir that never takes over delays the next host by seconds, not for ever', () => {
  const world = new World();
  const [host, heir, ...rest] = world.room(4, 'volley');
  heir.tamper = (effect) => {
    const packet = effect.type === 'link-send' ? readPacket(effect.bytes) : null;
    if (effect.type !== 'link-send' || packet?.[0] !== Tag.stance) return effect.type === 'relay-send' ? null : effect;
    return { ...effect, bytes: encode([Tag.stance, packet[1], Role.seeking, 0]) };
  };
  host.kill();
  world.run(2000);
  expect(world.timeToOneRoom(rest)).toBeLessThan(8000);
});

describe('generated packets', () => {
  const small = fc.nat(3);
  const anything = fc.anything({ maxDepth: 3, withTypedArray: true, withDate: true });
  const field = fc.oneof(
    small,
    small,
    fc.maxSafeNat(),
    fc.constantFrom('', 'm0', 'm1', 'liar', 'back', 'full', null, true),
    anything,
  );
  const move = fc.record({
    type: fc.constantFrom(...moveSchema.options.map(({ entries }) => entries.type.literal)),
    table: fc.oneof(small, small, fc.maxSafeNat()),
    member: small,
    locked: fc.boolean(),
    chatOff: fc.boolean(),
    clock: fc.constantFrom(null, { baseMs: 30_000, incrementMs: 0 }),
    turn: small,
    seat: small,
    move: fc.oneof(fc.nat(0xffffffff), fc.jsonValue({ maxDepth: 2 })),
    text: fc.string({ unit: 'binary' }),
    drowsy: fc.boolean(),
    game: fc.constantFrom(...new World().games.keys(), '__proto__'),
    settings: fc.oneof(fc.constant(null), fc.jsonValue({ maxDepth: 2 })),
    level: fc.constant('easy'),
  });
  const entry = fc.record({ by: small, move });
  const frame = fc.tuple(fc.nat(100_000), fc.array(fc.nat(0xffffffff)), fc.array(entry));
  type Forgery = (session: number, frame: number) => Uint8Array;
  const forgery: fc.Arbitrary<Forgery> = fc.oneof(
    fc.uint8Array({ maxLength: 60 }).map((bytes) => () => bytes),
    anything.map((data) => () => encode(data)),
    fc.tuple(fc.nat(13), fc.array(field, { maxLength: 4 })).map(
      ([tag, rest]) =>
        () =>
          encode([tag, ...rest]),
    ),
    fc.tuple(fc.nat(13), fc.array(field, { maxLength: 3 })).map(
      ([tag, rest]) =>
        (session: number) =>
          encode([tag, session, ...rest]),
    ),
    fc
      .array(fc.tuple(fc.integer({ min: 1, max: 50 }), fc.maxSafeNat(), move))
      .map((moves) => (session: number) => encode([Tag.moves, session, 0, 0, moves])),
    fc.array(frame).map((frames) => (session: number, at: number) => encode([Tag.frames, session, 0, at, frames])),
  );
  const forgeries = fc.array(forgery, { minLength: 1, maxLength: 8 });

  test('from a guest, to the host, the heir and the relay, harm nobody else', () => {
    const attack = fc.property(forgeries, (packets) => {
      const { world, host, heir, liar, expectUnharmed } = setUp();
      const line = new RelayLine(world, { machine: 'liar', post() {} } as never);
      world.run(500);
      for (const forge of packets) {
        const bytes = forge(liar.session, host.room.frame);
        for (const target of [host, heir]) liar.sendBytes(target, bytes);
        line.send(null, bytes);
        line.send(null, encode([versionOf(world.games), [bytes, liar.tab.keyring.sign(bytes)]]));
        world.run(100);
      }
      liar.tab.kill();
      expectUnharmed();
      checkEqualStates(world);
    });
    fc.assert(attack, { seed: 3, numRuns: 120 });
  });

  test('from a host never crash a guest, which finds its way back to a room', () => {
    const attack = fc.property(forgeries, (packets) => {
      const world = new World();
      const [host] = world.room(1, 'sea-battle');
      const { tab: guest, session } = new Liar(world);
      for (const forge of packets) {
        for (const wire of host.wires.values()) wire.send('reliable', forge(session, guest.room.frame + 2));
        world.run(100);
      }
      host.kill();
      world.run(20_000);
      expect(['host', 'stopped']).toContain(guest.is);
    });
    fc.assert(attack, { seed: 3, numRuns: 60 });
  });
});
