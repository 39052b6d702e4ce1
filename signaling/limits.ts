import type { FallbackResource, FallbackScope } from './fallback-protocol.ts';

/** What one browser, one room and one address may ask of a relay. Each relay counts for itself. */
export interface Limits {
  /** The length of one sealed signal. */
  readonly signalBytes: number;
  /** Messages from one socket in a window, not counting the fallback's packets. */
  readonly signalsPerSocket: number;
  /** One address may take half of these, so that it cannot fill a room whose id is well known. */
  readonly socketsPerRoom: number;
  readonly socketsPerAddress: number;
  /** New sockets from one address in a window. */
  readonly dialsPerAddress: number;
  /** What one address may have forwarded in a window. A signal counts whole kilobytes, once for each recipient. */
  readonly kilobytesPerAddress: number;
}

export const DEFAULT_LIMITS: Limits = {
  // An offer with all its candidates comes to about 8 kB.
  signalBytes: 32_768,
  // A host that answers 32 joiners at once sends about 160.
  signalsPerSocket: 1000,
  // After an outage a whole room of 32 is on the relay, perhaps from one address, some beside a dead socket.
  socketsPerRoom: 160,
  // Eight classes behind one school's router.
  socketsPerAddress: 256,
  dialsPerAddress: 600,
  // 32 members who each send five offers to each of the others make 40,000.
  kilobytesPerAddress: 64_000,
};

/** `links` counts open ends, of which a link has two. `packets` and `kilobytes` are sent in one second. */
export type FallbackLimits = Readonly<Record<FallbackScope, Readonly<Record<FallbackResource, number>>>>;

export const DEFAULT_FALLBACK_LIMITS: FallbackLimits = {
  // The host of a full room has 31 links, and sends up to 1,000 packets a second.
  socket: { links: 64, packets: 3000, kilobytes: 1000 },
  // A full room has 122 ends, and sends up to 2,200 packets a second. This is four of them behind one router.
  address: { links: 512, packets: 12_000, kilobytes: 4000 },
  // 1,200 players in battles of four. They send 28,000 packets a second, or 62,000 if all moved at every step.
  // So a full relay refuses new links, and does not drop the packets of those who are playing.
  relay: { links: 3000, packets: 80_000, kilobytes: 20_000 },
};

export const FALLBACK_WINDOW_MS = 1000;
/** Batches that may wait in the relay's memory for one slow reader. Later ones are dropped. */
export const MAX_QUEUED_BATCHES = 8;

/** The rates in `Limits` are counted over this long, and then reset. */
export const WINDOW_MS = 10_000;

/** A browser sends its handshake one round trip after its socket opens. */
export const HANDSHAKE_MS = 10_000;

/** How long a WebSocket's closing handshake may take before its TCP connection is destroyed. */
export const CLOSE_TIMEOUT_MS = 1000;
/** A refused socket is read for this many more bytes, which is enough for its close frame. */
export const CLOSE_READ_BYTES = 1024;

/** A socket may exceed a size or a fallback rate by this factor and be told why. Beyond it, the socket is closed. */
export const TOLERATED_EXCESS = 4;

/** Beside each socket, a browser keeps a few connections open for the page's files. */
export const CONNECTIONS_PER_SOCKET = 8;
