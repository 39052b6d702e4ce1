import type { Server as HttpServer } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { Gate, type Visit } from './gate.ts';
import { DEFAULT_LIMITS, HANDSHAKE_MS, READABLE_EXCESS, WINDOW_MS } from './limits.ts';
import type { RelayOptions } from './options.ts';
import {
  type BrowserToRelay,
  EVERYONE,
  RELAY_REFUSALS,
  RELAY_VERSION,
  type RelayRefusal,
  type RelayToBrowser,
  ROOM_ID_PATTERN,
  SOCKET_PATH,
} from './protocol.ts';
import { linkRedis } from './redis.ts';
import { isOriginAllowed, namedOrigin } from './request.ts';
import { iceServersFor, inviteBaseFor, renewalMs } from './welcome.ts';

type RelaySocket = Socket<BrowserToRelay, RelayToBrowser>;

const RoomId = v.pipe(v.string(), v.regex(ROOM_ID_PATTERN));
const Signal = v.strictTuple([v.literal('signal'), v.pipe(v.string(), v.regex(/^[\w-]{0,64}$/)), v.string()]);

export interface RelayStats {
  readonly sockets: number;
  readonly rooms: number;
  /** This and the rest count from the relay's start. */
  readonly joins: number;
  readonly signals: number;
  readonly refusals: Readonly<Record<string, number>>;
  readonly redis: 'up' | 'down' | 'off';
}

export interface Relay {
  stats(): RelayStats;
  /** Hangs up on every browser, and leaves the HTTP server running. Games in progress play on. */
  close(): void;
}

/** Pairs browsers by room id and forwards their sealed signals, on a server that may serve other things too. */
export function attachRelay(server: HttpServer | HttpsServer, options: RelayOptions = {}): Relay {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const redis = options.redis === undefined ? null : linkRedis(options.redis, options.log);
  const counts = { joins: 0, signals: 0 };
  const refusals = Object.fromEntries(RELAY_REFUSALS.map((reason) => [reason, 0]));
  const loggedAtMs = new Map<RelayRefusal, number>();
  let closed = false;

  const gate = new Gate(limits, options, (reason) => {
    refusals[reason] = (refusals[reason] ?? 0) + 1;
    // One line a window, so that a flood does not flood the log as well.
    if (Date.now() - (loggedAtMs.get(reason) ?? 0) < WINDOW_MS) return;
    loggedAtMs.set(reason, Date.now());
    options.log?.warn({ reason, total: refusals[reason] }, 'Refused a socket');
  });

  const io = new Server<BrowserToRelay, RelayToBrowser>(server, {
    path: (options.path ?? '/') + SOCKET_PATH,
    // Polling would cost twice the CPU, and need sticky balancing between relays.
    transports: ['websocket'],
    serveClient: false,
    connectTimeout: HANDSHAKE_MS,
    maxHttpBufferSize: limits.signalBytes * READABLE_EXCESS + 1024,
    allowRequest: (_, answer) => answer(null, !closed),
    ...(redis && { adapter: redis.adapter }),
  });

  function admit({ handshake, request }: RelaySocket, visit: Visit): RelayRefusal | null {
    const { version, room } = handshake.auth;
    if (!isOriginAllowed(request.headers.origin, namedOrigin(request, options), options)) return 'origin';
    if (typeof version === 'number' && version !== RELAY_VERSION) return 'version';
    return version === RELAY_VERSION && v.is(RoomId, room) ? gate.enter(visit, room) : 'malformed';
  }

  /** Returns the timer that renews the welcome, if it needs one. */
  function welcome(socket: RelaySocket, { address }: Visit): NodeJS.Timeout | undefined {
    const named = namedOrigin(socket.request, options);
    const inviteBase = inviteBaseFor(socket.request.headers.origin, named, server.address(), options);
    const send = (): void => {
      socket.emit('welcome', { iceServers: iceServersFor(named, address, options), inviteBase });
    };
    send();
    const everyMs = renewalMs(options);
    return everyMs === null ? undefined : setInterval(send, everyMs);
  }

  function forward(socket: RelaySocket, room: string, to: string, sealed: string): void {
    counts.signals++;
    const recipient = io.sockets.sockets.get(to);
    if (to === EVERYONE) socket.to(room).emit('signal', socket.id, sealed);
    else if (recipient?.rooms.has(room)) recipient.emit('signal', socket.id, sealed);
    else if (redis) io.to(mailbox(room, to)).emit('signal', socket.id, sealed);
  }

  function serve(socket: RelaySocket, visit: Visit, room: string): void {
    counts.joins++;
    visit.socket = socket;
    void socket.join(redis ? [room, mailbox(room, socket.id)] : room);
    const renewals = welcome(socket, visit);

    socket.onAny((...message: unknown[]) => {
      if (visit.refused) return;
      if (!v.is(Signal, message)) return gate.refuse(visit, 'malformed');
      const [, to, sealed] = message;
      const refusal = gate.charge(visit, sealed, to === EVERYONE);
      return refusal ? gate.refuse(visit, refusal) : forward(socket, room, to, sealed);
    });
    socket.on('error', () => gate.refuse(visit, 'malformed'));
    socket.on('disconnect', () => {
      clearInterval(renewals);
      socket.conn.close();
    });
  }

  io.engine.on('connection', (connection) => gate.arrive(connection));
  io.use((socket, next) => {
    const visit = gate.visitOf(socket.conn);
    // A client can send a second handshake before the first has been answered.
    const refusal = visit && (visit.room === null ? admit(socket, visit) : 'malformed');
    if (refusal) gate.refuse(visit, refusal);
    // socket.io drops the handshake of a connection that is closing.
    next();
  });
  io.on('connection', (socket) => {
    const visit = gate.visitOf(socket.conn);
    if (visit?.room) serve(socket, visit, visit.room);
  });

  function close(): void {
    closed = true;
    io.engine.close();
    gate.close();
    redis?.close();
  }
  server.once('close', close);

  return {
    stats: () => ({
      sockets: gate.sockets,
      rooms: gate.rooms,
      ...counts,
      refusals: { ...refusals },
      redis: redis ? (redis.isUp() ? 'up' : 'down') : 'off',
    }),
    close,
  };
}

/** How another relay reaches one socket. The room is part of the name, so no signal crosses between rooms. */
function mailbox(room: string, socketId: string): string {
  return `${room}/${socketId}`;
}
