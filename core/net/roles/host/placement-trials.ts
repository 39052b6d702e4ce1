import { memberById, type PlayerId } from '../../../room/state.ts';
import type { Clock } from '../../base/clock.ts';
import type { EffectQueue } from '../../base/effect-queue.ts';
import type { LinkQuality } from '../../base/link-quality.ts';
import { FORMER_HOST_MS, TRIAL_GAP_MAX_MS, TRIAL_GAP_MS, TRIAL_MS } from '../../base/timing.ts';
import { CLEAR_GAIN_MS, costMs, gainMs, type LinkPair, roomCostMs, shouldHandOver } from '../../election/placement.ts';
import type { Replica } from '../../sync/replica.ts';
import type { GuestList } from './guest-list.ts';
import type { GuestSession } from './guest-session.ts';

interface Trial {
  readonly candidate: GuestSession;
  /** Since when the gain has been clear; Infinity while it is not. */
  betterSinceMs: number;
  /** The last time that it was clear, or the trial's start. */
  betterAtMs: number;
}

/**
 * Looks for a member who is better placed to host. While this host's links are poor, it names one candidate at a time,
 * and every other guest links to that candidate, measures the link and reports. `election/placement.ts` judges.
 */
export class PlacementTrials {
  readonly #clock: Clock;
  readonly #effects: EffectQueue;
  readonly #replica: Replica;
  readonly #guests: GuestList;
  /** The member who handed over to this one, and until when it may not be a candidate. */
  readonly #formerHost: { readonly id: PlayerId; readonly untilMs: number } | null;
  readonly #triedAtMs = new Map<PlayerId, number>();
  #trial: Trial | null = null;
  #nextTrialAtMs: number;
  /** It doubles after each trial, since each costs every guest a connection. */
  #gapMs = TRIAL_GAP_MS;
  /** The room's highest cost at the start or end of a trial. A clear rise above it starts the guests' turns afresh. */
  #triedCostMs: number | null = null;

  constructor(clock: Clock, effects: EffectQueue, replica: Replica, guests: GuestList, formerHost: PlayerId | null) {
    this.#clock = clock;
    this.#effects = effects;
    this.#replica = replica;
    this.#guests = guests;
    this.#formerHost = formerHost === null ? null : { id: formerHost, untilMs: clock.nowMs + FORMER_HOST_MS };
    this.#nextTrialAtMs = formerHost === null ? clock.nowMs : clock.nowMs + TRIAL_MS;
  }

  get candidate(): PlayerId | null {
    return this.#trial?.candidate.id ?? null;
  }

  /** Call once a second. Returns the guest to hand over to, if it is time. */
  review(isHidden: boolean): GuestSession | null {
    const clock = this.#clock;
    const links = new Map(this.#guests.present.map((guest) => [guest, guest.link.quality('left-out')]));
    const cost = roomCostMs(
      [...links.values()].flatMap((link) => link ?? []),
      isHidden,
    );
    if (this.#triedCostMs !== null && cost >= this.#triedCostMs + CLEAR_GAIN_MS) {
      this.#gapMs = TRIAL_GAP_MS;
      this.#triedAtMs.clear();
      this.#start(links, cost);
    } else if (!this.#trial && cost >= CLEAR_GAIN_MS && clock.nowMs >= this.#nextTrialAtMs) this.#start(links, cost);
    const trial = this.#trial;
    if (!trial) return null;
    const { candidate } = trial;
    if (!links.has(candidate) || !this.#isEligible(candidate) || clock.since(trial.betterAtMs) >= TRIAL_MS) {
      this.#end(cost);
      return null;
    }
    const gain = this.#gainMs(candidate, links, isHidden);
    trial.betterSinceMs = gain >= CLEAR_GAIN_MS ? Math.min(trial.betterSinceMs, clock.nowMs) : Infinity;
    if (gain >= CLEAR_GAIN_MS) trial.betterAtMs = clock.nowMs;
    if (!shouldHandOver(gain, clock.since(trial.betterSinceMs), this.#replica.isRealTime)) return null;
    this.#effects.log(`the guest on link ${candidate.link.id} is better placed by ${Math.round(gain)} ms`);
    return candidate;
  }

  /** Zero unless every other guest has a measured link to the candidate: a handover must strand nobody. */
  #gainMs(
    candidate: GuestSession,
    links: ReadonlyMap<GuestSession, LinkQuality | null>,
    isHostHidden: boolean,
  ): number {
    const guests: LinkPair[] = [];
    for (const [guest, toHost] of links) {
      if (guest === candidate) continue;
      const toCandidate = guest.report?.candidate === candidate.id ? guest.report.quality : null;
      if (!toHost || !toCandidate) return 0;
      guests.push({ toHost, toCandidate });
    }
    return gainMs({ guests, isHostHidden, isCandidateHidden: candidate.report?.isHidden ?? true });
  }

  #isEligible({ id }: GuestSession): boolean {
    const isFormerHost = id === this.#formerHost?.id && this.#clock.nowMs < this.#formerHost.untilMs;
    return !isFormerHost && memberById(this.#replica.room, id)?.backgrounded === false;
  }

  /**
   * Each guest gets its turn, beginning with the one that has the best link to this host. Relayed guests come last
   * whatever their figures: as host, one would probably take every link through the relay, and its figure is a minimum
   * that still looks good for seconds after this host's line has worsened.
   */
  #start(links: ReadonlyMap<GuestSession, LinkQuality | null>, cost: number): void {
    const { nowMs } = this.#clock;
    const [first] = [...links]
      .flatMap(([guest, link]) =>
        link && this.#isEligible(guest)
          ? {
              guest,
              cost: costMs(link),
              relayed: Number(link.isRelayed),
              triedAtMs: this.#triedAtMs.get(guest.id) ?? 0,
            }
          : [],
      )
      .sort((a, b) => a.triedAtMs - b.triedAtMs || a.relayed - b.relayed || a.cost - b.cost);
    if (!first) return;
    this.#triedCostMs = Math.max(this.#triedCostMs ?? 0, cost);
    this.#triedAtMs.set(first.guest.id, nowMs);
    if (first.guest === this.#trial?.candidate) return;
    this.#effects.log(`trying the guest on link ${first.guest.link.id} as host`);
    this.#trial = { candidate: first.guest, betterSinceMs: Infinity, betterAtMs: nowMs };
  }

  #end(cost: number): void {
    this.#trial = null;
    this.#nextTrialAtMs = this.#clock.nowMs + this.#gapMs;
    this.#gapMs = Math.min(TRIAL_GAP_MAX_MS, 2 * this.#gapMs);
    this.#triedCostMs = Math.max(this.#triedCostMs ?? 0, cost);
  }
}
