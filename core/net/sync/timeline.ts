import { type Games, type RealTimeGame, STEP_MS } from '../../game.ts';
import { required } from '../../required.ts';
import { type PlayerId, type Room, seatOf, type Table, type TableId, tableById } from '../../room/state.ts';
import { runsInRealTime } from '../../room/step.ts';
import { MAX_LEAD_STEPS } from '../base/limits.ts';
import type { LinkPath } from '../base/ports.ts';
import type { NumberedMove } from '../wire/frames.ts';
import { MAX_HELD_FRAMES } from './held-frames.ts';
import { Predictor, stepUnlessOver } from './predictor.ts';
import type { Between, RenderState } from './render-state.ts';

/** Playback needs one step in hand to blend towards; a guest holds one more, which hides a lost packet. */
const HOST_DELAY_STEPS = 1.25;
const GUEST_DELAY_STEPS = 2.25;
/** A move may wait a step for its packet, and packets jitter. */
const SEND_MARGIN_STEPS = 1.5;
/** When frames stop coming, one's own piece goes on this far and then waits for them. */
const OVERRUN_STEPS = 8;
/** The clocks take this share of their error with each packet of frames, so that they never jump or run backwards. */
const SLEW = 0.04;
/** An error of this size is a new situation, not jitter. */
const JUMP_STEPS = 10;
const HISTORY_FRAMES = 16;

const slewTowards = (value: number, target: number): number =>
  Math.abs(target - value) > JUMP_STEPS ? target : value + (target - value) * SLEW;

const motionless = (state: unknown): Between<unknown> => ({ from: state, to: state, blend: 1 });

/**
 * Places frames in time. Two clocks run from the moments at which frames arrive: playback a little behind the newest
 * frame, and prediction a round trip ahead of it, at the frame in which a move made now will land.
 */
export class Timeline {
  readonly #games: Games;
  #history: Room[];
  /** The frame that is just arriving at time t is t / STEP_MS + offset. */
  #offsetSteps: number;
  #leadSteps = 0;
  #isSynced = false;
  #delaySteps = HOST_DELAY_STEPS;
  #extrapolatedSteps = 0;
  #playbackStates: { readonly table: TableId; readonly states: readonly unknown[] } | null = null;
  #prediction: { readonly key: string; readonly predictor: Predictor } | null = null;

  constructor(games: Games, room: Room, nowMs: number) {
    this.#games = games;
    this.#history = [room];
    this.#offsetSteps = room.frame - nowMs / STEP_MS;
  }

  record(room: Room): void {
    this.#history = [...this.#history.filter(({ frame }) => frame < room.frame).slice(1 - HISTORY_FRAMES), room];
    this.#playbackStates = null;
    this.#prediction = null;
  }

  /** The newest frame was made at `atMs` (in the host), or arrived then over this link. */
  sync(atMs: number, link: { readonly roundTripMs: number; readonly path: LinkPath } | null): void {
    const lead = link === null ? 0 : link.roundTripMs / STEP_MS + SEND_MARGIN_STEPS;
    const offset = this.#newest.frame - atMs / STEP_MS;
    const isSteady = this.#isSynced && link !== null;
    this.#offsetSteps = isSteady ? slewTowards(this.#offsetSteps, offset) : offset;
    // A new host may be much nearer or further. Even then the lead must not jump, or one's own piece would.
    this.#leadSteps = isSteady ? this.#leadSteps + (lead - this.#leadSteps) * SLEW : lead;
    this.#isSynced = true;
    this.#delaySteps = link === null ? HOST_DELAY_STEPS : GUEST_DELAY_STEPS;
    this.#extrapolatedSteps = link?.path === 'relay' ? MAX_HELD_FRAMES : 0;
    this.#playbackStates = null;
  }

  /** The frame that a real-time move made now should name. */
  stepForMove(nowMs: number): number {
    return this.#predictedAt(nowMs).frame;
  }

  renderState(id: TableId, me: PlayerId, pending: readonly NumberedMove[], nowMs: number): RenderState<unknown> | null {
    const room = this.#newest;
    const table = tableById(room, id);
    const game = table && this.#games.get(table.game);
    if (!table || table.phase === 'waiting' || game?.type !== 'real-time') return null;
    if (!runsInRealTime(this.#games, table))
      return { confirmed: motionless(table.state), predicted: motionless(table.state) };

    const confirmed = this.#playback(game, table, nowMs);
    const seat = seatOf(table, me);
    if (seat === null) return { confirmed, predicted: confirmed };
    const key = `${id} ${pending.at(-1)?.number}`;
    if (this.#prediction?.key !== key) {
      this.#prediction = { key, predictor: new Predictor(game, table, seat, room.frame, pending) };
    }
    const { predictor } = this.#prediction;
    const { frame, blend } = this.#predictedAt(nowMs);
    return { confirmed, predicted: { from: predictor.at(frame - 1), to: predictor.at(frame), blend } };
  }

  get #newest(): Room {
    return required(this.#history.at(-1), 'a recorded room');
  }

  /** The step under way on the prediction clock, and how far into it. */
  #predictedAt(nowMs: number): { frame: number; blend: number } {
    const newest = this.#newest.frame;
    const furthest = Math.min(MAX_LEAD_STEPS, Math.ceil(this.#leadSteps) + OVERRUN_STEPS);
    const ahead = Math.max(0, nowMs / STEP_MS + this.#offsetSteps + this.#leadSteps - newest);
    if (ahead >= furthest) return { frame: newest + furthest, blend: 1 };
    return { frame: newest + Math.floor(ahead) + 1, blend: ahead % 1 };
  }

  #playback(game: RealTimeGame<unknown, unknown>, table: Table, nowMs: number): Between<unknown> {
    if (this.#playbackStates?.table !== table.id) {
      this.#playbackStates = { table: table.id, states: this.#statesOfRound(game, table) };
    }
    const { states } = this.#playbackStates;
    const lastFrame = this.#newest.frame + this.#extrapolatedSteps;
    const behind = Math.max(0, lastFrame - (nowMs / STEP_MS + this.#offsetSteps - this.#delaySteps));
    const position = Math.max(0, states.length - 1 - behind);
    const index = Math.floor(position);
    return { from: states[index], to: states[index + 1] ?? states[index], blend: position - index };
  }

  /** The recent states of the table's round, and then those of the empty frames that the host may be holding back. */
  #statesOfRound(game: RealTimeGame<unknown, unknown>, table: Table): unknown[] {
    const states = this.#history.flatMap((room) => {
      const then = tableById(room, table.id);
      return then?.round === table.round ? [then.state] : [];
    });
    for (let step = 0; step < this.#extrapolatedSteps; step++) states.push(stepUnlessOver(game, states.at(-1)));
    return states;
  }
}
