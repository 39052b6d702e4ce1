import * as v from 'valibot';
import type { Games } from '../../../game.ts';
import { isPresent, memberByKey, type PlayerId } from '../../../room/state.ts';
import type { Clock } from '../../base/clock.ts';
import type { EffectQueue } from '../../base/effect-queue.ts';
import type { HistorySlot } from '../../base/history-slot.ts';
import type { Visibility } from '../../base/ports.ts';
import type { ConnectionState, Problem } from '../../base/status.ts';
import { ALIVE_MS, BACKOFF_MAX_MS, BACKOFF_MS, PING_MS, REDIRECT_MS, SLEEP_MS } from '../../base/timing.ts';
import type { Keyring } from '../../crypto/keyring.ts';
import { heirOf, nextTerm } from '../../election/ranking.ts';
import type { Outbox } from '../../sync/outbox.ts';
import type { Replica } from '../../sync/replica.ts';
import type { Link, Route } from '../../transport/link.ts';
import type { Links } from '../../transport/links.ts';
import type { RelaySocket } from '../../transport/relay-socket.ts';
import type { Signaling } from '../../transport/signaling.ts';
import { decode } from '../../wire/codec.ts';
import type { Packet, PacketOf } from '../../wire/packets.ts';
import type { SignalEnvelope } from '../../wire/signals.ts';
import type { Transition } from '../transition.ts';
import { GuestList } from './guest-list.ts';
import type { GuestSession } from './guest-session.ts';
import { PartitionResolver } from './partition-resolver.ts';
import { PlacementTrials } from './placement-trials.ts';
import { Sequencer } from './sequencer.ts';

const RESIGN: Transition = { type: 'search', lastHostLink: null, isStale: true };

/** The host uses few of these itself, and hands each of its parts the ones that the part names. */
interface Services {
  readonly clock: Clock;
  readonly effects: EffectQueue;
  readonly games: Games;
  readonly history: HistorySlot;
  readonly keyring: Keyring;
  readonly links: Links;
  readonly outbox: Outbox;
  readonly relay: RelaySocket;
  readonly signaling: Signaling;
}

/** How this member came to host. */
export type Accession =
  | { readonly type: 'founded' }
  | { readonly type: 'took-over'; readonly hostSaidGoodbye: boolean }
  | { readonly type: 'handed-over'; readonly from: PlayerId };

/** This node's attempt to join a rival that it yields to. */
export interface Yielding {
  readonly host: string;
  readonly link: Link;
}

/** The member whose browser orders all moves. It routes packets to its parts, and decides when to stop hosting. */
export class Host {
  readonly guests: GuestList;
  /** Each guest's round trip. */
  pings: ReadonlyMap<PlayerId, number> = new Map();

  readonly #services: Services;
  readonly #replica: Replica;
  readonly #sequencer: Sequencer;
  readonly #resolver: PartitionResolver;
  readonly #trials: PlacementTrials;
  /** When its guests were told to join the rival that it yields to. */
  #redirectedAtMs: number | null = null;
  /** When it came back from a long stall, until it has seen whether its guests waited for it. */
  #uncertainSinceMs: number | null = null;
  /** What kept it from joining another host, and when. */
  #joinFailure: { readonly problem: Problem; readonly atMs: number } | null = null;
  #hadGuests = false;
  #surveyedAtMs = -Infinity;

  constructor(services: Services, replica: Replica, knownKeys: ReadonlySet<string>, accession: Accession) {
    const formerHost = accession.type === 'handed-over' ? accession.from : null;
    this.#services = services;
    this.#replica = replica;
    this.guests = new GuestList(services, replica, accession.type === 'took-over' && !accession.hostSaidGoodbye);
    this.#sequencer = new Sequencer(services, replica, this.guests);
    this.#resolver = new PartitionResolver(services, replica, this.guests, knownKeys);
    this.#trials = new PlacementTrials(services.clock, services.effects, replica, this.guests, formerHost);
    if (formerHost !== null) this.guests.inheritSessions();
  }

  get wakeAtMs(): number {
    return this.#sequencer.wakeAtMs;
  }

  get connection(): ConnectionState {
    const isRecent = this.#failedToJoinWithin(BACKOFF_MAX_MS);
    return { type: 'host', problem: (isRecent && this.#joinFailure?.problem) || this.#services.relay.problem };
  }

  /** A host that yields goes last, so that its guests are never without one. */
  get mayLeave(): boolean {
    if (this.guests.sessions.size === 0) return true;
    return this.#redirectedAtMs !== null && this.#services.clock.since(this.#redirectedAtMs) >= REDIRECT_MS;
  }

  takePacket(link: Link, packet: Packet): void {
    if (packet.type === 'hello') this.guests.takeHello(link, packet);
    if (packet.type === 'moves') this.guests.takeMoves(link, packet);
    if (packet.type === 'report') this.guests.sessionOf(link, packet.session)?.takeReport(packet);
    if (packet.type === 'offer') this.#takeOffer(link, packet);
    if (packet.type === 'attestation') this.#resolver.takeAttestation(link, packet);
  }

  takeSignal(envelope: SignalEnvelope, route: Route): Transition | null {
    const { keyring, signaling } = this.#services;
    const { from, body } = envelope;
    if (body.type === 'find-host') signaling.send(route, from, { type: 'host-reply', nonce: body.nonce });
    const winner = this.#resolver.takeSignal(envelope, route);
    if (winner?.host === keyring.key) return { type: 'stop', problem: { type: 'replaced' } };
    return winner && !this.#failedToJoinWithin(BACKOFF_MS) ? { type: 'join', ...winner } : null;
  }

  /** Also when the relay renews its TURN credentials, which guests get from their host. */
  relayConnected(): void {
    this.#resolver.announceNow();
    const servers = this.#services.links.ice;
    for (const { link } of this.guests.sessions.values()) link.send('reliable', { type: 'ice', servers });
  }

  joinFailed(problem: Problem | null): void {
    this.#redirectedAtMs = null;
    if (problem) this.#joinFailure = { problem, atMs: this.#services.clock.nowMs };
  }

  /** After a stall so long that the guests may have chosen another host, which this one must not unseat. */
  wake(stalledMs: number): Transition | null {
    this.#sequencer.skip(stalledMs);
    const { room, me } = this.#replica;
    if (!room.members.some((member) => member.id !== me && isPresent(member))) return null;
    // Tabs of one busy machine stall together, so unless this was a sleep the guests may well still be there.
    this.#uncertainSinceMs = this.#services.clock.nowMs;
    return stalledMs >= SLEEP_MS ? RESIGN : null;
  }

  tick(yielding: Yielding | null, visibility: Visibility): Transition | null {
    if (this.#wasReplaced()) return RESIGN;
    this.guests.tick();
    this.#sequencer.tick();
    this.#resolver.tick();
    this.#pingGuests();
    this.#checkRelay();
    const betterPlaced = this.#survey(visibility !== 'visible');
    if (yielding) return this.#yieldTo(yielding);
    const successor = (visibility === 'suspendable' && this.#foregroundHeir()) || betterPlaced;
    return successor && this.#handOver(successor);
  }

  /** Makes and sends the last frame. */
  finish(): void {
    this.#sequencer.finish();
  }

  /** Merges a member's stored room. The sender says hello again by itself, and every other guest is told to. */
  #takeOffer(link: Link, packet: PacketOf<'offer'>): void {
    const { effects, history, keyring } = this.#services;
    const offer = this.guests.sessions.get(link.peer)?.takeOffer(packet);
    const merged = offer && history.current?.takeOffer(this.#replica.room, decode(v.unknown(), offer), link.peer);
    if (!merged) return;
    if (Array.isArray(merged)) {
      effects.emit({ type: 'load-rules', games: merged });
      return;
    }
    effects.log(`merged the copy from link ${link.id}`);
    this.#replica.replace(merged);
    this.#sequencer.readRoom();
    for (const guest of this.guests.sessions.values()) if (guest.link !== link) guest.expire(keyring.key);
  }

  #yieldTo({ host, link }: Yielding): Transition | null {
    // Alone, it would only be playing a private copy of a game that goes on elsewhere, for as long as the join takes.
    const isAlone = this.guests.sessions.size === 0 && this.#redirectedAtMs === null;
    if (isAlone && memberByKey(this.#replica.room, host)) return RESIGN;
    if (link.phase !== 'open' || this.#redirectedAtMs !== null) return null;
    this.#redirectedAtMs = this.#services.clock.nowMs;
    for (const guest of this.guests.sessions.values()) guest.link.send('reliable', { type: 'redirect', host });
    return null;
  }

  #failedToJoinWithin(ms: number): boolean {
    return this.#joinFailure !== null && this.#services.clock.since(this.#joinFailure.atMs) < ms;
  }

  #wasReplaced(): boolean {
    if (this.#uncertainSinceMs === null) return false;
    const { clock, links } = this.#services;
    const terms = links.alive().map(({ peerStatus }) => peerStatus?.term ?? 0);
    if (terms.some((term) => term !== 0 && term !== this.#replica.room.term)) return true;
    if (clock.since(this.#uncertainSinceMs) < ALIVE_MS) return false;
    this.#uncertainSinceMs = null;
    return this.guests.sessions.size === 0;
  }

  #foregroundHeir(): GuestSession | null {
    const heir = heirOf(this.#replica.room);
    return this.guests.present.find(({ id, link }) => id === heir?.id && !heir.backgrounded && link.isAlive) ?? null;
  }

  #handOver({ id, link }: GuestSession): Transition | null {
    const { room, me } = this.#replica;
    const term = nextTerm(room.term, this.#services.clock.nowMs);
    this.#sequencer.handOver({ by: id, move: { type: 'handover', term } }, (link.meter.roundTripMs ?? 0) / 2);
    // The successor may have left the room in those very frames.
    return this.#replica.room.host === id ? { type: 'handover', from: me } : null;
  }

  /** A host that loses its last guest may have changed networks, which also leaves its socket dead. */
  #checkRelay(): void {
    const hasGuests = this.guests.sessions.size > 0;
    if (this.#hadGuests && !hasGuests) this.#services.relay.ping();
    this.#hadGuests = hasGuests;
  }

  #pingGuests(): void {
    const purpose = this.#trials.candidate === null ? 'routine' : 'trial';
    for (const { link } of this.guests.sessions.values()) this.#services.links.ping(link, purpose);
  }

  /** Once a second, reviews the trial and sends out the round trips. Returns a guest who should host instead, if any. */
  #survey(isHidden: boolean): GuestSession | null {
    const { clock } = this.#services;
    if (clock.since(this.#surveyedAtMs) < PING_MS) return null;
    this.#surveyedAtMs = clock.nowMs;
    const betterPlaced = this.#trials.review(isHidden);
    const { candidate } = this.#trials;
    const guests = [...this.guests.sessions.values()];
    const roundTrips = guests.flatMap(({ id, link: { meter } }): [PlayerId, number][] =>
      meter.roundTripMs === null ? [] : [[id, Math.round(meter.roundTripMs)]],
    );
    this.pings = new Map(roundTrips);
    for (const { link, session } of guests) link.send('lossy', { type: 'survey', session, roundTrips, candidate });
    return betterPlaced;
  }
}
