/** What one peer may cost another. Each is several times what an honest member needs. */

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** The largest message that every browser's data channel takes. Longer packets go in fragments. */
export const FRAGMENT_BYTES = 16 * 1024;
/** What fits one datagram. A longer backlog goes once over the reliable channel instead of being repeated. */
export const LOSSY_BYTES = 1000;
export const MAX_PACKET_BYTES = 64 * 1024;
/** From the host, whose snapshots and busiest frames are larger. */
export const MAX_HOST_PACKET_BYTES = 2 * 1024 * 1024;
/** A member's stored room goes to the host in parts of this size, and in all within the burst of `BYTE_RATE`. */
export const OFFER_PART_BYTES = 60 * 1024;
export const MAX_OFFER_PARTS = 30;
/** Far below a packet, so that nobody is dropped for passing one on. */
export const MAX_SIGNAL_BYTES = 32 * 1024;
export const MAX_MOVE_BYTES = 12 * 1024;
export const MAX_MOVE_DEPTH = 12;
/** A member makes no more moves while this many are unconfirmed. The host drops one that queues twice as many. */
export const MAX_UNCONFIRMED = 256;
/** How far ahead of the host a real-time move may name its step. */
export const MAX_LEAD_STEPS = 45;
/** After a stall the host makes up this many steps, and lets the rest of the time go. */
export const MAX_CATCH_UP_STEPS = 6;
/** A host that hands over first makes up to this many frames ahead of time. `Timeline` can hold them all. */
export const MAX_HANDOVER_STEPS = 10;
/** Non-members get no answer once this many links are open or opening: a full room twice over. */
export const MAX_LINKS = 80;

/** Past these, the sender loses its link. */
export const PACKET_RATE: Rate = { perSecond: 120, burst: 1000 };
export const BYTE_RATE: Rate = { perSecond: 100_000, burst: 2_000_000 };
export const HELLO_RATE: Rate = { perSecond: 1, burst: 8 };

/** Moves past this rate wait their turn. A real-time move costs `PLAY_COST`; another its bytes, or `OTHER_MOVE_COST` if more. */
export const MOVE_RATE: Rate = { perSecond: 4000, burst: 48_000 };
export const PLAY_COST = 30;
export const OTHER_MOVE_COST = 800;

/** Signals past these rates are ignored. Checking a signature takes a few milliseconds. */
export const RELAY_SIGNAL_RATE: Rate = { perSecond: 120, burst: 500 };
export const SENDER_SIGNAL_RATE: Rate = { perSecond: 20, burst: 200 };
/** Well under the rates above, so that flooding through a member neither gets it dropped nor crowds out the others. */
export const FORWARD_RATE: Rate = { perSecond: 6000, burst: 150_000 };
export const FORWARD_COST = 1000;

/** Keys cost nothing to make, so non-members share one allowance of answered offers. Each member has its own. */
export const STRANGER_ANSWER_RATE: Rate = { perSecond: 2, burst: 64 };
export const MEMBER_ANSWER_RATE: Rate = { perSecond: 0.3, burst: 8 };
/** A challenge may cost every guest a signature, and the host as many checks. */
export const CHALLENGE_RATE: Rate = { perSecond: 0.5, burst: 3 };
