/** A game of Breakout between a host and a guest in the simulated network, each reacting only to its own glimpses. */
import { type Bot, type RealTimeGame, type Seat, STEP_MS } from '../../core/game.ts';
import { runOf } from '../../core/games/breakout/ball.ts';
import { breakout } from '../../core/games/breakout/game.ts';
import { paddleMove } from '../../core/games/breakout/moves.ts';
import type { BreakoutSettings } from '../../core/games/breakout/settings.ts';
import { type Ball, type BreakoutState, type Court, endOf, SEATS } from '../../core/games/breakout/state.ts';
import { LOST_LINE } from '../../core/games/breakout/tuning.ts';
import type { Glimpse } from '../../core/net/glimpse.ts';
import { required } from '../../core/required.ts';
import { stateAt } from '../sim/looks.ts';
import { FAIR, type Weather } from '../sim/network.ts';
import type { Tab } from '../sim/tab.ts';
import { World } from '../sim/world.ts';

/** A round trip of 100 to 110 ms, with one packet in twenty lost each way. */
const FAR: Weather = { ...FAIR, lossPercent: 5 };

/** The first table that a lobby opens. */
const TABLE = 1;
/** Two frames a step, as on a 60 Hz screen. */
const DRAW_MS = STEP_MS / 2;

/** Names the ball and the step of each return by this seat that the court has just seen. */
function returnsIn(court: Court, seat: Seat) {
  return SEATS.flatMap((owner) => {
    const ball = court.balls[owner];
    const isOwn = ball.last === 'returned' && endOf(seat) * runOf(ball).y < 0;
    return isOwn ? [{ meeting: `${owner} ${ball.lastAt}`, step: ball.lastAt, heading: ball.heading }] : [];
  });
}

/** How a player answers each step that is drawn. */
type Script = (seat: Seat, seed: number) => Bot<BreakoutState, number>;

/** The normal bot's eye and hand: late, a little off and not very quick. */
const fallible: Script = (seat, seed) => breakout.bot(seat, 'normal', seed);

/** The worst case for the network: it moves only in the last step in which a ball can be saved. */
export const lastMoment: Script = (seat) => (state) => {
  const isLeaving = (ball: Ball) => ball.last !== 'lost' && endOf(seat) * (ball.y + runOf(ball).y) >= LOST_LINE;
  return state.court.balls.filter(isLeaving).map(({ x }) => paddleMove(state, x + 500));
};

/** Is given what the view would draw, in place of the host's state. */
class ScriptedPlayer {
  readonly tab: Tab;
  readonly seat: Seat;
  /** Each return as it was first drawn, and as it stands once no late move can change it. */
  readonly seen = new Map<string, { step: number; heading: number }>();
  readonly settled = new Map<string, number>();
  readonly #bot: Bot<BreakoutState, number>;
  #step = 0;

  constructor(tab: Tab, seat: Seat, bot: Bot<BreakoutState, number>) {
    this.tab = tab;
    this.seat = seat;
    this.#bot = bot;
  }

  draw(truth: BreakoutState) {
    const { from } = (this.tab.node.glimpse(TABLE, this.tab.nowMs) as Glimpse<BreakoutState>).predicted;
    for (const { meeting, heading } of returnsIn(truth.settled, this.seat)) this.settled.set(meeting, heading);
    for (const { meeting, ...seen } of returnsIn(from.court, this.seat)) {
      if (!this.seen.has(meeting)) this.seen.set(meeting, seen);
    }
    for (; this.#step < from.court.step; this.#step++) {
      for (const move of this.#bot(from)) this.tab.move({ type: 'play', table: TABLE, move });
    }
  }

  tally(end: BreakoutState) {
    const seen = [...this.seen].filter(([, { step }]) => step < end.settled.step);
    return {
      won: breakout.outcome(end)?.winners.includes(this.seat) ?? false,
      misses: end.court.misses[this.seat] ?? 0,
      returnsSeen: seen.length,
      /** Seen, and then missed or sent at another angle or in another step. */
      returnsBelied: seen.filter(([meeting, { heading }]) => this.settled.get(meeting) !== heading).length,
    };
  }
}

export type Tally = ReturnType<ScriptedPlayer['tally']>;

export interface DuelOptions {
  readonly seed: number;
  readonly seconds: number;
  readonly script?: Script;
  /** For this much of every half second, the guest's real-time packets are all lost. */
  readonly dropoutMs?: number;
  readonly rules?: RealTimeGame<BreakoutState, BreakoutSettings>;
}

/** The host has the first seat for an even seed, and the second for an odd one. */
export function duel({ seed, seconds, dropoutMs = 0, script = fallible, rules = breakout }: DuelOptions) {
  const world = new World({ seed, weather: FAR, games: new Map([[rules.id, rules]]) });
  const [host, guest] = world.room(2);
  const [first, second] = seed % 2 === 0 ? [host, guest] : [guest, host];
  const until = (isDone: () => unknown) => {
    if (world.agenda.runUntil(() => Boolean(isDone()), 10_000) === Infinity) throw new Error(`Seed ${seed} is stuck`);
  };
  first.move({ type: 'open-table', game: rules.id, settings: { ...rules.defaultSettings, seconds } });
  until(() => second.room.tables[0]);
  second.move({ type: 'sit', table: TABLE });
  until(() => first.room.tables[0]?.seats[1]);
  first.move({ type: 'start', table: TABLE });
  until(() => stateAt(guest, TABLE));
  guest.tamper = (effect) => {
    const isLossy = effect.type === 'link-send' && effect.channel === 'lossy';
    return isLossy && guest.nowMs % 500 < dropoutMs ? null : effect;
  };

  const players = [host, guest].map((tab) => {
    const seat = tab === first ? 0 : 1;
    return new ScriptedPlayer(tab, seat, script(seat, world.random.next()));
  });
  const truth = () => stateAt<BreakoutState>(host, TABLE);
  while (!rules.outcome(truth())) {
    for (const player of players) player.draw(truth());
    world.run(DRAW_MS);
  }
  const tallyOf = (index: number) => required(players[index], 'a player').tally(truth());
  return { host: tallyOf(0), guest: tallyOf(1) };
}

/** The same game with no allowance for lateness: every move counts from its arrival. */
export const withoutGrace: typeof breakout = {
  ...breakout,
  play: (state, seat, move) => breakout.play(state, seat, (move | 0xffff_0000) >>> 0),
};
