import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { io, type Socket } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { EVERYONE, RELAY_VERSION, type ServerOptions, startServer, type Welcome } from '../../signaling/index.ts';

export const ROOM = 'a1'.repeat(16);
export const OTHER_ROOM = 'b2'.repeat(16);

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 45_000, interval: 5 });

/** A folder with these files in it, until the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'flotilla-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function serve(options: Partial<ServerOptions> = {}) {
  const server = await startServer({ port: 0, host: '127.0.0.1', stun: [], ...options });
  onTestFinished(() => server.close());
  return server;
}

export interface Dialling {
  readonly room?: string;
  readonly auth?: object;
  readonly headers?: Record<string, string>;
  readonly path?: string;
}

export interface Client {
  readonly socket: Socket;
  readonly id: string;
  readonly welcomes: Welcome[];
  readonly heard: [from: string, sealed: string][];
  readonly refusals: string[];
  send(to: string, sealed: string): void;
}

/** Joins as the page does. A refusal becomes an error with that message. */
export function dial({ port }: { port: number }, dialling: Dialling = {}): Promise<Client> {
  const { room = ROOM, auth = { version: RELAY_VERSION, room }, headers, path } = dialling;
  const options = { transports: ['websocket'], forceNew: true, reconnection: false, timeout: 45_000 };
  const socket = io(`http://127.0.0.1:${port}`, { ...options, auth, extraHeaders: headers, path });
  onTestFinished(() => void socket.close());
  const seen: Pick<Client, 'welcomes' | 'heard' | 'refusals'> = { welcomes: [], heard: [], refusals: [] };
  const send = (to: string, sealed: string) => void socket.emit('signal', to, sealed);
  return new Promise((resolve, reject) => {
    socket.on('connect_error', reject);
    socket.on('signal', (from, sealed) => seen.heard.push([from, sealed]));
    socket.on('refused', (reason) => seen.refusals.push(reason));
    socket.on('welcome', (welcome) => {
      seen.welcomes.push(welcome);
      resolve({ socket, id: socket.id ?? '', send, ...seen });
    });
  });
}

/** As a trusted proxy would report a browser at this address. */
export const from = (address: string) => ({ headers: { 'X-Forwarded-For': address } });

let calls = 0;

/** Resolves once a broadcast from `guest` has reached `host`, and the answer has come back. */
export async function pair(host: Client, guest: Client): Promise<void> {
  const call = `call ${++calls}`;
  const hears = (client: Client) =>
    eventually(() => {
      if (!client.heard.some(([, sealed]) => sealed === call)) throw new Error(`${call} did not arrive`);
    });
  guest.send(EVERYONE, call);
  await hears(host);
  host.send(guest.id, call);
  await hears(guest);
}

export const handshakeFrame = (room: string) => `40${JSON.stringify({ version: RELAY_VERSION, room })}`;

/** A bare WebSocket, to say what no socket.io client would. */
export async function dialRaw({ port }: { port: number }, { headers }: Dialling = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, { headers });
  const frames: string[] = [];
  const closed = new Promise((resolve) => socket.once('close', resolve));
  socket.on('message', (frame) => frames.push(String(frame))).on('error', () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  return { socket, frames, closed };
}
