/** What one browser, one room and one address may ask of a relay. Each relay counts for itself. */
export interface Limits {
  /** The length of one sealed signal. */
  readonly signalBytes: number;
  /** Packets from one socket in a window. */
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

/** Rates are counted over this long, and then forgotten. */
export const WINDOW_MS = 10_000;

/** A browser sends its handshake one round trip after its socket opens. */
export const HANDSHAKE_MS = 10_000;

/** How long the last words to a socket get to arrive before its connection is cut. */
export const FAREWELL_MS = 1000;
/** Room for its own goodbye. What a refused socket sends beyond this is left unread, which costs nothing. */
export const FAREWELL_BYTES = 1024;

/** A signal up to this many times the limit is refused by name. A longer frame is not even read. */
export const READABLE_EXCESS = 4;

/** Beside each socket, a browser keeps a few connections open for the page's files. */
export const CONNECTIONS_PER_SOCKET = 8;
