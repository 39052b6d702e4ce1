import type { Clock } from '../base/clock.ts';
import type { EffectQueue } from '../base/effect-queue.ts';
import { MAX_LINKS, MEMBER_ANSWER_RATE, STRANGER_ANSWER_RATE } from '../base/limits.ts';
import type { IceServer, LinkId } from '../base/ports.ts';
import { ANSWER_MS, DEAD_LINK_MS, DIAL_MS, PING_MS, SPARE_LINK_MS, STATUS_MS, TRIAL_PING_MS } from '../base/timing.ts';
import type { Keyring } from '../crypto/keyring.ts';
import { PING_IDS, Role } from '../wire/packets.ts';
import type { SignalBodyOf, SignalEnvelope } from '../wire/signals.ts';
import { Link, type LinkOptions, type PeerStatus, type Route } from './link.ts';
import { TokenBucket, TokenBuckets } from './token-bucket.ts';

/** Two at once from one peer allow for a second try; more are replays or a flood. */
const MAX_OPENING_PER_PEER = 2;

/** Which allowance an offer is answered from, if any. Anyone may dial a host; only members may dial anyone else. */
export type Allowance = 'member' | 'stranger' | 'none';

/** A node's links: at most one open to each peer, and the attempts under way. */
export class Links {
  ice: readonly IceServer[] = [];

  readonly #clock: Clock;
  readonly #effects: EffectQueue;
  readonly #keyring: Keyring;
  readonly #all = new Map<LinkId, Link>();
  readonly #open = new Map<string, Link>();
  readonly #memberAnswers = new TokenBuckets<string>(MEMBER_ANSWER_RATE);
  readonly #strangerAnswers = new TokenBucket(STRANGER_ANSWER_RATE);
  #status: PeerStatus = { type: 'status', serial: 0, role: Role.searching, term: 0, suspectsHost: false };
  #nextId = 1;

  constructor(clock: Clock, effects: EffectQueue, keyring: Keyring) {
    this.#clock = clock;
    this.#effects = effects;
    this.#keyring = keyring;
  }

  byId(id: LinkId): Link | undefined {
    return this.#all.get(id);
  }

  /** The open link to this peer. */
  to(peer: string): Link | undefined {
    return this.#open.get(peer);
  }

  alive(): Link[] {
    return [...this.#open.values()].filter((link) => link.isAlive);
  }

  /** Who is at the other end of each live link, and whether it says that it still hears a host. */
  peers(): { key: string; hasHost: boolean }[] {
    return this.alive().flatMap(({ peer, peerStatus: status }) =>
      status ? { key: peer, hasHost: status.role === Role.guest && !status.suspectsHost } : [],
    );
  }

  dial(peer: string, route: Route): Link {
    return this.#create({ peer, route, attempt: this.#keyring.nonce(), initiator: true });
  }

  /** Passes a peer's SDP or ICE to its link. An offer may begin a new one. */
  takeSignal({ from, tab }: SignalEnvelope, body: SignalBodyOf<'link'>, route: Route, allowance: Allowance): void {
    const { attempt, first, data } = body;
    const theirs = [...this.#all.values()].filter((link) => link.peer === from);
    let link = theirs.find((other) => other.attempt === attempt);
    if (!link) {
      if (!first || !this.#mayAnswer(from, allowance)) return;
      const opening = theirs.filter(({ phase, initiator }) => phase === 'opening' && !initiator);
      if (opening[0] && opening.length >= MAX_OPENING_PER_PEER) this.close(opening[0], 'superseded');
      link = this.#create({ peer: from, route, attempt, initiator: false });
    } else if (first) return;
    link.peerTab ??= tab;
    if (link.peerTab === tab) this.#effects.emit({ type: 'link-accept', link: link.id, data });
  }

  opened(link: Link): void {
    if (link.phase !== 'opening') return;
    const { nowMs } = this.#clock;
    Object.assign(link, { phase: 'open', openedAtMs: nowMs, heardAtMs: nowMs, neededAtMs: nowMs });
    this.#effects.log(`link ${link.id} open after ${Math.round(nowMs - link.createdAtMs)} ms`);
    const old = this.#open.get(link.peer);
    if (old && this.#keepsOld(old, link)) {
      this.close(link, 'crossed with another');
      return;
    }
    if (old) {
      if (old.peerTab !== link.peerTab) old.send('reliable', { type: 'refuse', refusal: { type: 'replaced' } });
      this.close(old, 'replaced');
    }
    this.#open.set(link.peer, link);
    link.send('reliable', this.#status);
  }

  close(link: Link, why: string): void {
    if (link.phase === 'closed') return;
    this.#effects.log(`link ${link.id} closed while ${link.phase}: ${why}`);
    link.phase = 'closed';
    this.#all.delete(link.id);
    if (this.#open.get(link.peer) === link) this.#open.delete(link.peer);
    this.#effects.emit({ type: 'link-close', link: link.id });
  }

  closeAll(why: string): void {
    for (const link of this.#all.values()) this.close(link, why);
  }

  /** Tells every peer. It takes the reliable channel, so that a host's last frames arrive before it. */
  setStatus(role: Role, term: number, suspectsHost = false): void {
    const old = this.#status;
    if (role === old.role && term === old.term && suspectsHost === old.suspectsHost) return;
    this.#status = { type: 'status', serial: old.serial + 1, role, term, suspectsHost };
    for (const link of this.#open.values()) link.send('reliable', this.#status);
  }

  /** Pings a link if it is time. A trial needs its many pings to estimate loss, which does not count through the relay. */
  ping(link: Link, purpose: 'routine' | 'trial'): void {
    const everyMs = purpose === 'trial' && link.path !== 'relay' ? TRIAL_PING_MS : PING_MS;
    if (this.#clock.since(link.meter.pingedAtMs) < everyMs) return;
    const id = this.#keyring.nonce() % PING_IDS;
    link.meter.pinged(id);
    link.send('lossy', { type: 'ping', id });
  }

  /** Takes fresh TURN credentials from the host, but no new server: one of the host's own would see a hidden address. */
  renewIce(servers: readonly IceServer[]): void {
    this.ice = this.ice.map((old) => servers.find(({ urls }) => urls.join() === old.urls.join()) ?? old);
  }

  /** Closes the links that are past a deadline, and keeps the idle ones alive. */
  tick(isNeeded: (link: Link) => boolean): void {
    const clock = this.#clock;
    for (const link of this.#all.values()) {
      if (link.phase === 'opening') {
        const limitMs = link.peerTab === null ? ANSWER_MS : DIAL_MS;
        if (clock.isOverdue(link.createdAtMs, limitMs)) this.close(link, link.peerTab ? 'no route' : 'no answer');
        continue;
      }
      if (isNeeded(link)) link.neededAtMs = clock.nowMs;
      if (clock.isOverdue(link.heardAtMs, DEAD_LINK_MS)) this.close(link, 'silent');
      else if (clock.isOverdue(link.neededAtMs, SPARE_LINK_MS)) this.close(link, 'not needed');
      else if (clock.since(link.sentAtMs) >= STATUS_MS) link.send('lossy', this.#status);
    }
  }

  #mayAnswer(key: string, allowance: Allowance): boolean {
    const { nowMs } = this.#clock;
    if (allowance === 'member') return this.#memberAnswers.spend(key, nowMs);
    return allowance === 'stranger' && this.#all.size < MAX_LINKS && this.#strangerAnswers.spend(nowMs);
  }

  /** The newer link wins, unless the two peers dialled each other at once: then both keep the lower key's. */
  #keepsOld(old: Link, fresh: Link): boolean {
    const crossed = old.initiator !== fresh.initiator && fresh.createdAtMs <= old.openedAtMs;
    return crossed && old.peerTab === fresh.peerTab && old.initiator === this.#keyring.key < old.peer;
  }

  #create(options: Omit<LinkOptions, 'id'>): Link {
    const { route, initiator } = options;
    const id = this.#nextId++;
    const link = new Link(this.#clock, this.#effects, { ...options, id });
    this.#all.set(id, link);
    const way = route.type === 'relay' ? 'the relay' : `link ${route.link.id}`;
    this.#effects.log(`link ${id} ${initiator ? 'dialling' : 'answering'} through ${way}`);
    this.#effects.emit({ type: 'link-create', link: id, initiator, ice: this.ice });
    return link;
  }
}
