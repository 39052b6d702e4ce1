import type { EventEmitter } from 'node:events';
import type { Socket as Wire } from 'node:net';
import type { Socket } from 'socket.io';
import { FAREWELL_BYTES, FAREWELL_MS, type Limits, WINDOW_MS } from './limits.ts';
import type { RelayOptions } from './options.ts';
import type { RelayRefusal } from './protocol.ts';
import { addressOf } from './request.ts';
import { Tally } from './tally.ts';

/** The WebSocket under a socket.io socket. It exists before the handshake, and might never send one. */
export type Connection = Socket['conn'];

/** socket.io's packet type for refusing a handshake. */
const CONNECT_ERROR = 4;

/** One browser's stay on the relay. */
export interface Visit {
  readonly connection: Connection;
  readonly wire: Wire;
  readonly address: string;
  room: string | null;
  /** Set once the handshake has been accepted. */
  socket: Socket | null;
  refused: boolean;
  packetsThisWindow: number;
  backedUp: boolean;
}

/** Keeps every visit within the limits. It counts connections, so a client that skips the handshake gains nothing. */
export class Gate {
  readonly #visits = new Map<Connection, Visit>();
  readonly #socketsByAddress = new Tally();
  readonly #socketsByRoom = new Tally();
  readonly #socketsByRoomAndAddress = new Tally();
  readonly #dialsThisWindow = new Tally();
  readonly #kilobytesThisWindow = new Tally();
  readonly #windows = setInterval(() => this.#nextWindow(), WINDOW_MS).unref();
  readonly #limits: Limits;
  readonly #options: RelayOptions;
  readonly #onRefusal: (reason: RelayRefusal) => void;

  constructor(limits: Limits, options: RelayOptions, onRefusal: (reason: RelayRefusal) => void) {
    this.#limits = limits;
    this.#options = options;
    this.#onRefusal = onRefusal;
  }

  get sockets(): number {
    return this.#visits.size;
  }

  get rooms(): number {
    return this.#socketsByRoom.size;
  }

  arrive(connection: Connection): void {
    const { request } = connection;
    const visit: Visit = {
      connection,
      wire: request.socket,
      address: addressOf(request, this.#options),
      room: null,
      socket: null,
      refused: false,
      packetsThisWindow: 0,
      backedUp: false,
    };
    this.#visits.set(connection, visit);
    // Otherwise engine.io would let the client move this visit to a second WebSocket, which nothing counts.
    connection.upgraded = true;
    connection.on('close', () => this.#depart(visit));
    connection.on('packet', ({ data }) => this.#hear(visit, data));
    // These frames never reach engine.io, and each ping is answered whether or not the client reads.
    const hearFrame = (): void => this.#hear(visit, undefined);
    (request as { websocket?: EventEmitter }).websocket?.on('ping', hearFrame).on('pong', hearFrame);

    const sockets = this.#socketsByAddress.add(visit.address);
    if (this.#dialsThisWindow.add(visit.address) > this.#limits.dialsPerAddress) this.refuse(visit, 'too-fast');
    else if (sockets > this.#limits.socketsPerAddress) this.refuse(visit, 'too-many-sockets');
  }

  /** Undefined once the visit is over. */
  visitOf(connection: Connection): Visit | undefined {
    return this.#visits.get(connection);
  }

  /** Takes a place in the room, or says why not. */
  enter(visit: Visit, room: string): RelayRefusal | null {
    const { socketsPerRoom } = this.#limits;
    if (this.#socketsByRoom.count(room) >= socketsPerRoom) return 'room-full';
    if (this.#socketsByRoomAndAddress.count(room + visit.address) >= Math.max(2, socketsPerRoom / 2))
      return 'room-full';
    visit.room = room;
    this.#socketsByRoom.add(room);
    this.#socketsByRoomAndAddress.add(room + visit.address);
    return null;
  }

  /** Pays for forwarding a signal, or says why not. */
  charge({ address, room }: Visit, sealed: string, toEveryone: boolean): RelayRefusal | null {
    const bytes = Buffer.byteLength(sealed);
    if (bytes > this.#limits.signalBytes) return 'too-large';
    const recipients = toEveryone && room !== null ? this.#socketsByRoom.count(room) - 1 : 1;
    const kilobytes = Math.max(1, Math.ceil(bytes / 1024)) * Math.max(1, recipients);
    return this.#kilobytesThisWindow.add(address, kilobytes) > this.#limits.kilobytesPerAddress ? 'too-fast' : null;
  }

  /** Says why, and hangs up. */
  refuse(visit: Visit, reason: RelayRefusal): void {
    if (visit.refused) return;
    visit.refused = true;
    this.#onRefusal(reason);
    if (visit.socket) visit.socket.emit('refused', reason);
    // socket.io would answer only a handshake, and then leave the connection open for another try.
    else visit.connection.send(CONNECT_ERROR + JSON.stringify({ message: reason }));
    visit.connection.close();
    const { wire } = visit;
    const enough = wire.bytesRead + FAREWELL_BYTES;
    wire.on('data', () => wire.bytesRead > enough && wire.pause());
    this.#cutSoon(visit);
  }

  close(): void {
    clearInterval(this.#windows);
  }

  #hear(visit: Visit, data: unknown): void {
    if (++visit.packetsThisWindow > this.#limits.signalsPerSocket) this.refuse(visit, 'too-fast');
    else if (data !== undefined && typeof data !== 'string') this.refuse(visit, 'malformed');
  }

  #depart(visit: Visit): void {
    this.#visits.delete(visit.connection);
    this.#socketsByAddress.add(visit.address, -1);
    if (visit.room !== null) {
      this.#socketsByRoom.add(visit.room, -1);
      this.#socketsByRoomAndAddress.add(visit.room + visit.address, -1);
    }
    this.#cutSoon(visit);
  }

  /** A WebSocket closes by agreement, which a hostile client can withhold. */
  #cutSoon({ wire }: Visit): void {
    if (wire.destroyed) return;
    const timer = setTimeout(() => wire.destroy(), FAREWELL_MS);
    wire.once('close', () => clearTimeout(timer));
  }

  #nextWindow(): void {
    this.#dialsThisWindow.clear();
    this.#kilobytesThisWindow.clear();
    for (const visit of this.#visits.values()) {
      visit.packetsThisWindow = 0;
      // Signals for a client that has stopped reading would pile up in the relay's memory.
      const backedUp = visit.wire.writableLength > 0;
      if (backedUp && visit.backedUp) visit.wire.destroy();
      visit.backedUp = backedUp;
    }
  }
}
