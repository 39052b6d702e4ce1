import { concatBytes } from '@noble/hashes/utils.js';
import { STEP_MS } from '../../../game.ts';
import type { PlayerId, Room } from '../../../room/state.ts';
import type { Clock } from '../../base/clock.ts';
import { GUEST_LAG_MS, HEARTBEAT_MS, RELAYED_REPEAT_MS, SILENCE_MS, WELCOME_MS } from '../../base/timing.ts';
import { MAX_HELD_FRAMES } from '../../sync/held-frames.ts';
import type { Inbox } from '../../sync/inbox.ts';
import type { Link } from '../../transport/link.ts';
import { type Packed, type SendBatch, UnackedQueue } from '../../transport/unacked-queue.ts';
import { type PacketOf, Role } from '../../wire/packets.ts';

/** Just over a step, so that while frames flow they do all the repeating themselves. */
const RESEND_MS = 1.5 * STEP_MS;

/** One guest as the host sees it, from its snapshot or a handover until it is lost. */
export class GuestSession {
  readonly id: PlayerId;
  readonly link: Link;
  readonly session: number;
  readonly inbox: Inbox;
  /** When its first packet of this session came; null until then. */
  presentAtMs: number | null = null;
  /** Its latest answer to a survey. */
  report: PacketOf<'report'> | null = null;

  readonly #clock: Clock;
  readonly #term: number;
  readonly #frames: UnackedQueue;
  #newestFrame: number;
  #ackedFrame: number;
  #heardAtMs: number;
  #keptUpAtMs: number;
  #sentAtMs: number;
  #owesAck = false;
  #heldFrames = 0;
  #hasFrameDue = false;
  #isExpired = false;
  #isHelloAsked = false;
  #offer: Uint8Array[] | null = [];
  /** Its status when it was last known to follow. A later one ends the session, unless it is "guest of this term". */
  #statusSerial: number;

  constructor(clock: Clock, link: Link, session: number, id: PlayerId, inbox: Inbox, room: Room) {
    this.#clock = clock;
    this.link = link;
    this.session = session;
    this.id = id;
    this.inbox = inbox;
    this.#term = room.term;
    this.#frames = new UnackedQueue(room.frame);
    this.#newestFrame = room.frame;
    this.#ackedFrame = room.frame;
    this.#heardAtMs = clock.nowMs;
    this.#keptUpAtMs = clock.nowMs;
    this.#sentAtMs = clock.nowMs;
    this.#statusSerial = link.peerStatus?.serial ?? 0;
  }

  get isLost(): boolean {
    const { phase, peerStatus: status } = this.link;
    const hasLeft =
      status !== null &&
      status.serial > this.#statusSerial &&
      !(status.role === Role.guest && status.term === this.#term) &&
      (this.presentAtMs !== null || status.role === Role.stopped);
    const limitMs = this.presentAtMs === null ? WELCOME_MS : SILENCE_MS;
    return phase === 'closed' || hasLeft || this.#clock.isOverdue(this.#heardAtMs, limitMs);
  }

  get isLagging(): boolean {
    return this.#ackedFrame < this.#newestFrame && this.#clock.isOverdue(this.#keptUpAtMs, GUEST_LAG_MS);
  }

  get wakeAtMs(): number {
    if (this.#frames.isEmpty && !this.#owesAck) return this.#sentAtMs + HEARTBEAT_MS;
    return this.#sentAtMs + (this.link.path === 'relay' ? RELAYED_REPEAT_MS : RESEND_MS);
  }

  /** False if the packet is one that no honest guest sends. */
  takeMoves({ ack, after, moves }: PacketOf<'moves'>): boolean {
    const { nowMs } = this.#clock;
    this.#heardAtMs = nowMs;
    if (this.presentAtMs === null) this.#statusSerial = this.link.peerStatus?.serial ?? 0;
    this.presentAtMs ??= nowMs;
    if (ack > this.#ackedFrame) {
      this.#ackedFrame = ack;
      this.#keptUpAtMs = nowMs;
    }
    this.#frames.acknowledge(ack);
    this.inbox.accept(after, moves, this.#newestFrame);
    this.#owesAck ||= moves.length > 0;
    return ack <= this.#newestFrame && !this.inbox.isFlooded;
  }

  /** The whole offer, with its last part. A session takes one, so the limit on hellos bounds them too. */
  takeOffer({ part, isLast, bytes }: PacketOf<'offer'>): Uint8Array | null {
    const parts = this.#offer;
    if (parts?.length !== part) return null;
    parts.push(bytes);
    if (isLast) this.#offer = null;
    return isLast ? concatBytes(...parts) : null;
  }

  /** True for the one hello that `expire` asked for. */
  takeAskedHello(): boolean {
    const isAsked = this.#isHelloAsked;
    this.#isHelloAsked = false;
    return isAsked;
  }

  refuseOffers(): void {
    this.#offer = null;
  }

  takeReport(report: PacketOf<'report'>): void {
    this.report = report;
  }

  /** The room has changed other than by a frame, so no later frame fits this guest's copy. It must say hello again. */
  expire(host: string): void {
    this.#isExpired = true;
    this.#isHelloAsked = true;
    this.link.send('reliable', { type: 'redirect', host });
  }

  /** Through the relay, where each packet costs its operator, a frame that the guest can predict waits for a later one. */
  push(frame: Packed, isPredictable: boolean): void {
    if (isPredictable && this.link.path === 'relay' && this.#heldFrames < MAX_HELD_FRAMES) this.#heldFrames++;
    else this.#hasFrameDue = true;
    if (this.#ackedFrame === this.#newestFrame) this.#keptUpAtMs = this.#clock.nowMs;
    this.#newestFrame = frame.number;
    if (!this.#isExpired) this.#frames.push(frame);
  }

  /** Sends a packet if a new frame is due, or a repeat or a heartbeat. */
  tick(): void {
    if (!this.#hasFrameDue && this.#clock.nowMs < this.wakeAtMs) return;
    this.#sentAtMs = this.#clock.nowMs;
    this.#owesAck = false;
    this.#heldFrames = 0;
    this.#hasFrameDue = false;
    this.#frames.send(this.#sendBatch);
  }

  flush(): void {
    this.#frames.flush(this.#sendBatch);
  }

  readonly #sendBatch: SendBatch = (channel, after, frames) =>
    this.link.send(channel, { type: 'frames', session: this.session, ack: this.inbox.received, after, frames });
}
