/** Why a member is still without a room, or could not stay in it. Each has a next step for the player. */
export type Problem =
  | { readonly cause: 'relay-unreachable' }
  /** The relay turned the socket away; `reason` is one of its protocol's refusals. */
  | { readonly cause: 'relay-refused'; readonly reason: string }
  | { readonly cause: 'empty' }
  | { readonly cause: 'webrtc-blocked' }
  | { readonly cause: 'no-route' }
  | { readonly cause: 'version' }
  | { readonly cause: 'full' }
  | { readonly cause: 'locked' }
  | { readonly cause: 'name-taken'; readonly suggestion: string }
  /** Another tab holds this seat. */
  | { readonly cause: 'replaced' }
  /** The host dropped this member for breaking the protocol. */
  | { readonly cause: 'dropped' }
  /** The owner removed this member. */
  | { readonly cause: 'removed' };

export type Standing =
  /** Not in the room yet. It keeps trying, whatever the problem. */
  | { readonly is: 'joining'; readonly stage: 'relay' | 'looking' | 'linking'; readonly problem: Problem | null }
  /** It has a copy of the room, and is looking for the host. This ends by itself within seconds. */
  | { readonly is: 'reconnecting' }
  | { readonly is: 'guest' }
  /** `problem` is what keeps it from another half of the room that it has met, or from the relay. */
  | { readonly is: 'host'; readonly problem: Problem | null }
  /** For good. The problem is null after "Leave room". */
  | { readonly is: 'stopped'; readonly problem: Problem | null };

/** The last thing that happened to this member's place in the room. */
export type News =
  | { readonly what: 'host-changed'; readonly name: string }
  | { readonly what: 'took-over' }
  | { readonly what: 'reconnected' }
  /** It was in the smaller half of a split room: its chat was kept and its play was lost. */
  | { readonly what: 'merged' };

export interface Status {
  readonly standing: Standing;
  /** Off is normal for a guest, which hangs up once it is linked. */
  readonly relay: 'off' | 'dialling' | 'up' | 'down';
  /** Cleared after some seconds. */
  readonly news: News | null;
  /** Snapshots taken because this copy's checksum differed from the host's; in the host, snapshots given. */
  readonly corrections: number;
}
