import { checksum } from '../../../checksum.ts';
import { STEP_MS } from '../../../game.ts';
import { isPresent, type Member, memberById, type PlayerId, type Room } from '../../../room/state.ts';
import type { Clock } from '../../base/clock.ts';
import type { EffectQueue } from '../../base/effect-queue.ts';
import { CORRECTION_MS, HEARTBEAT_MS, RELAYED_REPEAT_MS, SILENCE_MS, SUSPECT_ALONE_MS } from '../../base/timing.ts';
import type { Keyring } from '../../crypto/keyring.ts';
import { heirOf } from '../../election/ranking.ts';
import { countVotes } from '../../election/succession.ts';
import type { Outbox } from '../../sync/outbox.ts';
import type { Replica } from '../../sync/replica.ts';
import type { Link } from '../../transport/link.ts';
import type { Links } from '../../transport/links.ts';
import { packed, type SendBatch, UnackedQueue } from '../../transport/unacked-queue.ts';
import { type CheckedFrame, packMove } from '../../wire/frames.ts';
import { type Packet, type PacketOf, Role } from '../../wire/packets.ts';
import { attestationText } from '../../wire/signals.ts';
import type { Transition } from '../transition.ts';
import { FailureDetector } from './failure-detector.ts';
import { Standby } from './standby.ts';

interface Services {
  readonly clock: Clock;
  readonly effects: EffectQueue;
  readonly keyring: Keyring;
  readonly links: Links;
  readonly outbox: Outbox;
}

export interface GuestOptions {
  /** To the host. */
  readonly link: Link;
  readonly session: number;
  /** An estimate, until the host has measured it. */
  readonly roundTripMs: number;
}

/** A member that follows a host: it applies the host's frames to its copy, and sends its own moves. */
export class Guest {
  readonly link: Link;
  /** Each guest's round trip, as the host last reported it. */
  pings: ReadonlyMap<PlayerId, number> = new Map();

  readonly #services: Services;
  readonly #replica: Replica;
  readonly #detector: FailureDetector;
  readonly #heirStandby: Standby;
  readonly #candidateStandby: Standby;
  readonly #session: number;
  readonly #moves: UnackedQueue;
  /** The host's status when this session began. Only a later one can end the session. */
  readonly #statusSerial: number;
  #members: Room['members'] | null = null;
  #heir: Member | null = null;
  /** The member whom the host has on trial as a better-placed host. */
  #candidate: Member | null = null;
  #owesReport = false;
  #roundTripMs: number;
  #lastQueued: number;
  #sentAtMs = -Infinity;
  #owesAck = true;
  #hasNewMove = false;
  /** This copy no longer matches the host's. */
  #hasDiverged = false;

  constructor(services: Services, replica: Replica, { link, session, roundTripMs }: GuestOptions) {
    this.#services = services;
    this.#replica = replica;
    this.link = link;
    link.acceptsSnapshots = true;
    this.#detector = new FailureDetector(services.clock, link);
    this.#heirStandby = new Standby(services.clock, services.links, link);
    this.#candidateStandby = new Standby(services.clock, services.links, link);
    this.#session = session;
    this.#roundTripMs = roundTripMs;
    this.#moves = new UnackedQueue(replica.lastMove);
    this.#lastQueued = replica.lastMove;
    this.#statusSerial = link.peerStatus?.serial ?? 0;
    replica.timeline.sync(services.clock.nowMs, { roundTripMs, path: link.path });
  }

  get wakeAtMs(): number {
    const silentAtMs = this.#replica.currentAtMs + SILENCE_MS;
    return silentAtMs > this.#services.clock.nowMs ? Math.min(this.#sendAtMs, silentAtMs) : this.#sendAtMs;
  }

  /** A link to a member who is not this host's guest may be that member's only way back, so it is kept too. */
  needs({ peer, peerStatus }: Link): boolean {
    const { room, me } = this.#replica;
    const hasSameHost = peerStatus?.role === Role.guest && peerStatus.term === room.term;
    const isStandby = (member: Member | null): boolean => member?.key === peer || member?.id === me;
    return !hasSameHost || isStandby(this.#heir) || isStandby(this.#candidate);
  }

  takePoll(bytesReceived: number): void {
    this.#detector.takePoll(bytesReceived);
  }

  /** For packets from the host. */
  takePacket(packet: Packet): Transition | null {
    const { keyring, links } = this.#services;
    const { link } = this;
    if ('session' in packet && packet.session !== this.#session) return null;
    switch (packet.type) {
      case 'frames':
        return this.#takeFrames(packet);
      case 'survey':
        this.#takeSurvey(packet);
        break;
      case 'attest': {
        const { nonce } = packet;
        link.send('reliable', {
          type: 'attestation',
          nonce,
          signature: keyring.sign(attestationText(link.peer, nonce)),
        });
        break;
      }
      case 'ice':
        links.renewIce(packet.servers);
        break;
      case 'redirect':
        return packet.host === keyring.key
          ? null
          : { type: 'join', host: packet.host, tab: null, route: { type: 'link', link } };
      case 'refuse':
        return { type: 'stop', problem: packet.refusal };
    }
    return null;
  }

  tick(isHidden: boolean): Transition | null {
    const { clock, links } = this.#services;
    if (this.#hasLostHost()) return { type: 'search', lastHostLink: this.link, isStale: false };
    this.#queueMoves();
    if (clock.nowMs >= this.#sendAtMs) {
      this.#sentAtMs = clock.nowMs;
      this.#owesAck = false;
      this.#hasNewMove = false;
      this.#moves.send(this.#sendBatch);
      this.#detector.sent();
    }
    this.#keepStandbyLinks();
    this.#measureCandidate(isHidden);
    if (this.#replica.isRealTime) this.#detector.tick();
    const { isSuspected } = this.#detector;
    links.setStatus(Role.guest, this.#replica.room.term, isSuspected);
    if (isSuspected) return this.#replaceSuspectedHost();
    const needsSnapshot = this.#hasDiverged && clock.since(this.#replica.createdAtMs) >= CORRECTION_MS;
    return needsSnapshot ? { type: 'correct', link: this.link } : null;
  }

  /** Sends the last moves over the reliable channel, since no later packet will repeat them. */
  finish(): void {
    this.#queueMoves();
    this.#moves.flush(this.#sendBatch);
  }

  /**
   * At most one packet a step. In real time there is always one, since the `FailureDetector` needs them acknowledged.
   * Through the relay it is not used and packets are seldom lost, so there only a new move is in a hurry.
   */
  get #sendAtMs(): number {
    const isIdle = this.#moves.isEmpty && !this.#owesAck && !this.#replica.isRealTime;
    if (isIdle) return this.#sentAtMs + HEARTBEAT_MS;
    return this.#sentAtMs + (this.link.path === 'relay' && !this.#hasNewMove ? RELAYED_REPEAT_MS : STEP_MS);
  }

  /** A suspicion alone changes nothing, so a guest whose own line blinks plays straight on afterwards. */
  #replaceSuspectedHost(): Transition | null {
    const { links } = this.#services;
    const { room, me } = this.#replica;
    if (this.#heir?.id !== me) {
      const heirHosts = this.#heir && links.to(this.#heir.key)?.peerStatus?.role === Role.host;
      return heirHosts ? { type: 'search', lastHostLink: this.link, isStale: false } : null;
    }
    const votes = countVotes(room, links.peers());
    const isLost = votes === 'nobody-to-ask' ? this.#detector.silentMs >= SUSPECT_ALONE_MS : votes === 'host-lost';
    return isLost ? { type: 'take-over', hostSaidGoodbye: false, isStale: false, problem: null } : null;
  }

  #keepStandbyLinks(): void {
    const { room, me } = this.#replica;
    if (room.members !== this.#members) this.#heir = heirOf(room);
    this.#members = room.members;
    // A guest answers only members in its own copy, which by now has any member that is marked present in this one.
    const self = memberById(room, me);
    const keyOf = (member: Member | null): string | null =>
      member && member.id !== me && self && isPresent(self) ? member.key : null;
    this.#heirStandby.tick(keyOf(this.#heir));
    this.#candidateStandby.tick(this.#candidate?.id === this.#heir?.id ? null : keyOf(this.#candidate));
  }

  #measureCandidate(isHidden: boolean): void {
    if (!this.#candidate) return;
    const { links } = this.#services;
    const link = links.to(this.#candidate.key);
    if (link) links.ping(link, 'trial');
    if (!this.#owesReport) return;
    this.#owesReport = false;
    // The host leaves its own lateness out and this side counts it, so a loaded machine always favours the present host.
    const quality = link?.quality('counted') ?? null;
    this.link.send('lossy', {
      type: 'report',
      session: this.#session,
      candidate: this.#candidate.id,
      quality,
      isHidden,
    });
  }

  #hasLostHost(): boolean {
    const { phase, peerStatus } = this.link;
    const stillHosts = peerStatus?.role === Role.host && peerStatus.term === this.#replica.room.term;
    if (phase === 'closed' || (peerStatus && peerStatus.serial > this.#statusSerial && !stillHosts)) return true;
    return this.#services.clock.isOverdue(this.#replica.currentAtMs, SILENCE_MS);
  }

  #queueMoves(): void {
    for (const move of this.#services.outbox.after(this.#lastQueued)) {
      this.#moves.push(packed(move.number, packMove(move)));
      this.#lastQueued = move.number;
      this.#hasNewMove = true;
    }
  }

  #takeFrames({ ack, after, frames }: PacketOf<'frames'>): Transition | null {
    const replica = this.#replica;
    const { nowMs } = this.#services.clock;
    replica.currentAtMs = nowMs;
    this.#detector.heard();
    this.#moves.acknowledge(ack);
    this.#owesAck ||= frames.length > 0;
    // Frames beyond a gap wait for the reliable channel to fill it. The host repeats them until then.
    if (after > replica.room.frame) return null;
    const { host } = replica.room;
    const fresh = frames.slice(replica.room.frame - after);
    for (const frame of fresh) {
      this.#apply(frame);
      if (replica.room.host !== host) return { type: 'handover', from: host };
    }
    if (fresh.length > 0) replica.timeline.sync(nowMs, { roundTripMs: this.#roundTripMs, path: this.link.path });
    return null;
  }

  #apply(frame: CheckedFrame): void {
    if (this.#hasDiverged) return;
    try {
      this.#replica.apply(frame);
      this.#hasDiverged = frame.checksum !== null && frame.checksum !== checksum(this.#replica.room);
    } catch (error) {
      // An honest host sends only frames that it has applied, so the two copies differ.
      this.#services.effects.fault('a frame failed', error);
      this.#hasDiverged = true;
    }
  }

  #takeSurvey({ roundTrips, candidate }: PacketOf<'survey'>): void {
    this.#candidate = (candidate !== null && memberById(this.#replica.room, candidate)) || null;
    this.#owesReport = true;
    this.pings = new Map(roundTrips);
    this.#roundTripMs = this.pings.get(this.#replica.me) ?? this.#roundTripMs;
  }

  readonly #sendBatch: SendBatch = (channel, after, moves) =>
    this.link.send(channel, { type: 'moves', session: this.#session, ack: this.#replica.room.frame, after, moves });
}
