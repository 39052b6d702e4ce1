import { checksum } from '../../../checksum.ts';
import { type Games, STEP_MS } from '../../../game.ts';
import type { Entry, Frame } from '../../../room/moves.ts';
import type { Clock } from '../../base/clock.ts';
import type { EffectQueue } from '../../base/effect-queue.ts';
import type { HistorySlot } from '../../base/history-slot.ts';
import { MAX_HANDOVER_STEPS, MOVE_RATE } from '../../base/limits.ts';
import { CHECKSUM_MS } from '../../base/timing.ts';
import { dropThrowingMoves } from '../../sync/drop-throwing-moves.ts';
import { FrameClock } from '../../sync/frame-clock.ts';
import { isPredictable } from '../../sync/held-frames.ts';
import { Inbox } from '../../sync/inbox.ts';
import type { Outbox } from '../../sync/outbox.ts';
import type { Replica } from '../../sync/replica.ts';
import { TokenBuckets } from '../../transport/token-bucket.ts';
import { packed } from '../../transport/unacked-queue.ts';
import { asReceived, packFrame } from '../../wire/frames.ts';
import { BotDriver } from './bot-driver.ts';
import type { GuestList } from './guest-list.ts';

interface Services {
  readonly clock: Clock;
  readonly effects: EffectQueue;
  readonly games: Games;
  readonly history: HistorySlot;
  readonly outbox: Outbox;
}

/** Orders everyone's moves into frames, applies each frame to the host's copy, and sends it to the guests. */
export class Sequencer {
  readonly #services: Services;
  readonly #replica: Replica;
  readonly #guests: GuestList;
  readonly #frameClock: FrameClock;
  readonly #bots: BotDriver;
  readonly #ownInbox: Inbox;

  constructor(services: Services, replica: Replica, guests: GuestList) {
    const { clock, effects, games } = services;
    this.#services = services;
    this.#replica = replica;
    this.#guests = guests;
    this.#frameClock = new FrameClock(games, replica.room, clock.nowMs);
    this.#bots = new BotDriver(games, (error) => effects.fault('a bot failed', error));
    this.#ownInbox = new Inbox(replica.me, replica.lastMove, new TokenBuckets(MOVE_RATE));
  }

  get wakeAtMs(): number {
    let atMs = this.#frameClock.dueAtMs(this.#hasEntries());
    for (const guest of this.#guests.sessions.values()) atMs = Math.min(atMs, guest.wakeAtMs);
    return atMs;
  }

  /** Leaves the time of a stall out of the room's clock. */
  skip(stalledMs: number): void {
    this.#frameClock.skip(stalledMs);
    this.#replica.steppedAtMs += stalledMs;
  }

  /** Call when the room has changed other than by a frame. */
  readRoom(): void {
    this.#frameClock.read(this.#replica.room);
  }

  tick(): void {
    const { nowMs } = this.#services.clock;
    this.#replica.currentAtMs = nowMs;
    this.#takeOwnMoves();
    while (nowMs >= this.#frameClock.dueAtMs(this.#hasEntries())) this.#makeFrame('due');
    for (const guest of this.#guests.sessions.values()) guest.tick();
  }

  /** Puts the moves in hand into one last frame, and sends all that is unacknowledged over the reliable channel. */
  finish(): void {
    this.#takeOwnMoves();
    if (this.#hasEntries()) this.#makeFrame('last');
    for (const guest of this.#guests.sessions.values()) guest.flush();
  }

  /**
   * Ends the log with the `handover` entry. That frame takes `oneWayMs` to reach the new host, so the frames of that
   * time are made now: the room's clock runs on unbroken, and this member has them to play while it waits.
   */
  handOver(handover: Entry, oneWayMs: number): void {
    const steps = this.#frameClock.isRealTime ? Math.min(MAX_HANDOVER_STEPS, Math.round(oneWayMs / STEP_MS)) : 0;
    for (let step = 1; step < steps; step++) this.#makeFrame('early');
    this.#makeFrame('early', [handover]);
    for (const guest of this.#guests.sessions.values()) {
      // Over both channels, since a loss on the reliable one alone would hold this guest up until it is sent again.
      guest.tick();
      guest.flush();
    }
  }

  #takeOwnMoves(): void {
    const inbox = this.#ownInbox;
    inbox.accept(0, this.#services.outbox.after(inbox.received), this.#replica.room.frame);
  }

  #hasEntries(): boolean {
    if (this.#frameClock.isRealTime || this.#guests.hasEvents || !this.#ownInbox.isEmpty) return true;
    return this.#guests.inboxes.some((inbox) => !inbox.isEmpty);
  }

  /** Only a `due` frame admits a newcomer. The `last` one takes moves that named a later step too. */
  #makeFrame(kind: 'due' | 'early' | 'last', closing: readonly Entry[] = []): void {
    const { nowMs } = this.#services.clock;
    const guests = this.#guests;
    const before = this.#replica.room;
    const step = this.#frameClock.isRealTime && kind !== 'last' ? before.frame + 1 : Infinity;
    const entries = [
      ...guests.takeEvents(kind === 'due'),
      ...[this.#ownInbox, ...guests.inboxes].flatMap((inbox) => inbox.takeDue(step, nowMs)),
      ...this.#bots.moves(before),
      ...closing,
    ];
    const frame = this.#apply({ elapsedMs: this.#frameClock.advance(nowMs), entries });
    const { room, timeline } = this.#replica;
    this.#frameClock.read(room);
    timeline.sync(this.#frameClock.lastAtMs, null);

    if (guests.sessions.size > 0) {
      const isChecked = Math.floor(room.timeMs / CHECKSUM_MS) > Math.floor(before.timeMs / CHECKSUM_MS);
      const item = packed(room.frame, packFrame({ ...frame, checksum: isChecked ? checksum(room) : null }));
      const mayWait = isPredictable(this.#services.games, before, frame, room);
      for (const guest of guests.sessions.values()) guest.push(item, mayWait);
    }
    guests.afterFrame(before);
  }

  /** Returns the frame to send, which lacks any move on which the rules threw. */
  #apply(frame: Frame): Frame {
    const { effects, games, history } = this.#services;
    try {
      this.#replica.apply(asReceived(frame));
      return frame;
    } catch (error) {
      effects.fault('a move was left out', error);
      const safe = dropThrowingMoves(games, history.current, this.#replica.room, frame);
      this.#replica.apply(asReceived(safe));
      return safe;
    }
  }
}
