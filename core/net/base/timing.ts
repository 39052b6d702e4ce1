/** Every deadline of the protocol, with what it protects. `docs/protocol.md` shows how they add up. */

/** The longest gap between packets from a host to a guest, or back. */
export const HEARTBEAT_MS = 200;
/** Through the relay, a host or guest with nothing new to send acknowledges and repeats only this often. */
export const RELAYED_REPEAT_MS = 130;
/** Six heartbeats missed in a row: the host or guest is lost. */
export const SILENCE_MS = 1250;
/** A link that carries no frames only repeats the node's status. The heir has 30 of them, so this is slower. */
export const STATUS_MS = 500;
/** A link that was heard this recently is alive. */
export const ALIVE_MS = 1600;
export const PING_MS = 1000;
/** Frames carry a checksum this often, by the room's clock. */
export const CHECKSUM_MS = 2000;
/** A guest keeps a snapshot this long before it asks for another, which holds it within the limit on hellos. */
export const CORRECTION_MS = 1000;

/** A node asks to be woken at least once a heartbeat, so a gap this long between events means that it stalled. */
export const STALL_DETECT_MS = 300;
/** After a stall, packets that queued meanwhile get this long to arrive before any peer is judged silent. */
export const SETTLE_MS = 300;
/** After a stall this long, the others may have judged this member lost. */
export const LONG_STALL_MS = SILENCE_MS - HEARTBEAT_MS;
/** A stall this long was probably a sleep, which leaves the socket to the relay dead but open. */
export const SLEEP_MS = 5000;

/** An offer that gets no answer in this time was lost on the way. */
export const ANSWER_MS = 4000;
/** From offer to open link. Enough for TURN over TCP on a slow network. */
export const DIAL_MS = 12_000;
/** From hello to snapshot, and from snapshot to the first acknowledgement. */
export const WELCOME_MS = 5000;
/** A silent link is kept this long: if the network comes back, the member rejoins over it with no relay. */
export const DEAD_LINK_MS = 30_000;
/** A link that nobody needs is kept this long, in case the two ends' copies of the room differ by a few frames. */
export const SPARE_LINK_MS = 8000;
/** A guest that sends heartbeats but acknowledges no frame for this long loses its link. */
export const GUEST_LAG_MS = 10_000;
/** The first wait before dialling the heir again. It doubles, since Chromium allows a page 500 connections. */
export const STANDBY_RETRY_MS = 2000;
export const STANDBY_RETRY_MAX_MS = 120_000;
/** A relay that does not return a ping in this time counts as down, and is dialled afresh. */
export const RELAY_PING_MS = 3000;

/** How often a member without a host asks for one. */
export const SEARCH_MS = 1000;
/** A reply from anyone but the last host or its heir waits this long for a better one. */
export const COMPARE_MS = 700;
/** How long a host may take to reply through the relay before the room counts as empty. */
export const REPLY_MS = 1500;
/** The least time that anyone but the heir searches for a host before hosting. */
export const ELECTION_MIN_MS = 2500;
/** Each place in the ranking waits this much longer, so that two members seldom take over at once. */
export const RANK_STEP_MS = 100;
/** The longest wait for the relay, or for a better-ranked member to take over. */
export const ELECTION_MAX_MS = 7000;
/** After this long a member that may host does so without trying more hosts, so that false ones cannot delay it. */
export const GIVE_UP_MS = 15_000;
/** The wait before trying again a host that could not be joined. For a newcomer it grows by this much each time. */
export const BACKOFF_MS = 5000;
export const BACKOFF_MAX_MS = 30_000;
/** After a change of host, members have this long to join the new one before they show as away. */
export const REJOIN_MS = 3000;

/** How often a host announces itself: more often while a member is away, who may be hosting another partition. */
export const ANNOUNCE_AWAY_MS = 3000;
export const ANNOUNCE_MS = 20_000;
/** How long a host collects its guests' attestations. */
export const ATTEST_MS = 1000;
/** The least time between two challenges to the same rival, and the most that its answer may take. */
export const CHALLENGE_MS = 2500;
/** A host that yields keeps hosting this long for guests who are still linking to the winner. */
export const REDIRECT_MS = 5000;
/** Playing apart for longer than this is a split; anything shorter is mended like a change of host. */
export const SPLIT_MS = 4000;

/** A confirmed real-time move is kept this long, in case the next host never saw it. */
export const KEEP_PLAY_MS = 3000;
/** How long a `ConnectionChange` stays in the status. */
export const SHOW_CHANGE_MS = 10_000;

/** A real-time guest that has missed three frames polls its link's transport, and goes on at the second interval. */
export const POLL_AFTER_MS = 100;
export const POLL_MS = 60;
/** A transport that has received nothing for this long, not even an acknowledgement, has lost the host's machine. */
export const QUIET_MS = 240;
/** With such a transport and no frames for this long, a guest suspects its host. The heir takes over if most do. */
export const SUSPECT_MS = 400;
/** An heir with no other guest to ask waits longer, since the fault may be in its own line. */
export const SUSPECT_ALONE_MS = 600;
/** How long a silence that the host came back from keeps a guest slower to suspect it. */
export const FALSE_ALARM_MS = 60_000;

/** A link's quality is measured over this long. A ping with no pong after the second time counts as lost. */
export const METER_WINDOW_MS = 15_000;
export const PONG_MS = 2000;
/** WebRTC links are pinged this often while a candidate for host is on trial, which gives 60 samples a window. */
export const TRIAL_PING_MS = 250;
/** A trial ends when its candidate has not been clearly better for this long. It covers a slow dial and the first samples. */
export const TRIAL_MS = 20_000;
/** The wait between trials, which doubles from the first figure to the second. */
export const TRIAL_GAP_MS = 5000;
export const TRIAL_GAP_MAX_MS = 600_000;
/** How long a candidate must be clearly better before a handover: between rounds, and during one. */
export const BETTER_FOR_MS = 10_000;
export const BETTER_IN_ROUND_FOR_MS = 20_000;
/** A host that handed over is not a candidate for this long. */
export const FORMER_HOST_MS = 600_000;
