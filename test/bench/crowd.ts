/** Thousands of bare WebSockets that say to each server what its real browsers said. */
import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { daemon } from '../lab/programs.ts';
import { eventually, handshakeFrame } from '../relay/harness.ts';
import { PEERJS_PORT, startPeerServer } from './peerjs.ts';
import { cpuMs, residentMegabytes } from './usage.ts';

const FLOTILLA_PORT = 8314;
const LANES = 20;

/** One signal of a pairing: who sent it, and how long it was. */
export interface Turn {
  readonly by: 'guest' | 'host';
  readonly bytes: number;
}

interface Caller {
  readonly socket: WebSocket;
  /** Resolves with the sender's address. */
  hear(): Promise<string>;
  send(to: string, bytes: number): void;
}

interface Dialect {
  start(flags: readonly string[]): Promise<ReturnType<typeof daemon>>;
  /** `address` is what a guest of this room sends its first signal to. */
  dial(room: number): Promise<Caller & { address: string }>;
}

function caller(
  socket: WebSocket,
  senderOf: (frame: string) => string | null,
  frameFor: (to: string, text: string) => string,
) {
  let heard: (from: string) => void = () => {};
  socket.on('message', (data) => {
    const frame = String(data);
    if (frame === '2') socket.send('3');
    const from = senderOf(frame);
    if (from !== null) heard(from);
  });
  const hear = () =>
    new Promise<string>((resolve) => {
      heard = resolve;
    });
  return { socket, hear, send: (to: string, bytes: number) => socket.send(frameFor(to, 'x'.repeat(bytes))) };
}

export async function startBuiltRelay(flags: readonly string[]) {
  const roomy = ['sockets', 'dials', 'kilobytes'].flatMap((limit) => [`--max-address-${limit}`, '1000000']);
  const relay = daemon(process.execPath, ['dist/relay/main.js', '--stun', 'none', ...roomy, ...flags]);
  await eventually(() => expect(relay.output()).toContain('is ready'));
  return relay;
}

const flotilla: Dialect = {
  start: startBuiltRelay,
  async dial(room) {
    const socket = new WebSocket(`ws://127.0.0.1:${FLOTILLA_PORT}/socket.io/?EIO=4&transport=websocket`);
    socket.once('message', () => socket.send(handshakeFrame(room.toString(16).padStart(32, '0'))));
    const line = caller(
      socket,
      (frame) => (frame.startsWith('42') ? String(JSON.parse(frame.slice(2))[1]) : null),
      (to, text) => `42${JSON.stringify(['signal', to, text])}`,
    );
    await line.hear();
    return { ...line, address: '' };
  },
};

const peerjs: Dialect = {
  start: startPeerServer,
  async dial() {
    // As `new Peer()` does, on a connection of its own.
    const [response] = await once(get(`http://127.0.0.1:${PEERJS_PORT}/peerjs/id`, { agent: false }), 'response');
    const address = String(await once(response, 'data'));
    const line = caller(
      new WebSocket(`ws://127.0.0.1:${PEERJS_PORT}/peerjs?key=peerjs&id=${address}&token=t`),
      (frame) => JSON.parse(frame).src ?? '',
      (dst, payload) => JSON.stringify({ type: 'CANDIDATE', dst, payload }),
    );
    await line.hear();
    return { ...line, address };
  },
};

async function inLanes(count: number, work: (index: number) => Promise<unknown>) {
  let next = 0;
  const lane = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** A fresh server with a waiting host in each of so many rooms. */
export async function gatherCrowd(
  kind: 'flotilla' | 'peerjs',
  rooms: number,
  script: readonly Turn[],
  flags: readonly string[] = [],
) {
  const dialect = { flotilla, peerjs }[kind];
  const server = await dialect.start(flags);
  const sockets: WebSocket[] = [];
  const hosts: Awaited<ReturnType<Dialect['dial']>>[] = [];
  await inLanes(rooms, async (room) => {
    hosts[room] = await dialect.dial(room);
    sockets.push(hosts[room].socket);
  });

  async function pairOne(room: number, stays: boolean) {
    const ends = { host: hosts[room] as (typeof hosts)[number], guest: await dialect.dial(room) };
    const addresses = { host: ends.host.address, guest: '' };
    for (const { by, bytes } of script) {
      const to = by === 'guest' ? 'host' : 'guest';
      const heard = ends[to].hear();
      ends[by].send(addresses[to], bytes);
      addresses[by] = await heard;
    }
    if (stays) return sockets.push(ends.guest.socket);
    ends.guest.socket.close();
    return once(ends.guest.socket, 'close');
  }

  return {
    pair: (count: number, stays = false) => inLanes(count, (index) => pairOne(index % rooms, stays)),
    /** One host tells its empty room that it is there. */
    announce: (room: number, bytes: number) => hosts[room % rooms]?.send('', bytes),
    cpuMs: () => cpuMs(server.child),
    residentMegabytes: () => residentMegabytes(server.child),
    async disperse() {
      for (const socket of sockets) socket.terminate();
      await server.stop();
    },
  };
}
