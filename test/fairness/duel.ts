/** A game of Breakout between a host and a guest in the simulated network, each reacting only to its own glimpses. */
import { type Bot, type RealTimeGame, type Seat, STEP_MS } from '../../core/game.ts';
import { runOf } from '../../core/games/breakout/ball.ts';
import { breakout } from '../../core/games/breakout/game.ts';
import type { BreakoutSettings } from '../../core/games/breakout/settings.ts';
import { type BreakoutState, type Court, endOf, SEATS } from '../../core/games/breakout/state.ts';
import type { Glimpse } from '../../core/net/glimpse.ts';
import { required } from '../../core/required.ts';
import { stateAt } from '../sim/looks.ts';
import { FAIR, type Weather } from '../sim/network.ts';
import type { Tab } from '../sim/tab.ts';
import { World } from '../sim/world.ts';

/** A round trip of 100 to 110 ms, with one packet in twenty lost each way. */
export const FAR: Weather = { ...FAIR, lossPercent: 5 };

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

/** The normal bot's eye and hand, given what the view would draw in place of the host's state. */
class ScriptedPlayer {
  readonly tab: Tab;
  readonly seat: Seat;
  /** Each return as it was first drawn, and as it stands once no late move can change it. */
  readonly seen = new Map<string, { step: number; heading: number }>();
  readonly settled = new Map<string, number>();
  readonly #bot: Bot<BreakoutState, number>;
  #step = 0;

  constructor(tab: Tab, seat: Seat, seed: number) {
    this.tab = tab;
    this.seat = seat;
    this.#bot = breakout.bot(seat, 'normal', seed);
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
  readonly weather?: Weather;
  readonly rules?: RealTimeGame<BreakoutState, BreakoutSettings>;
}

/** The host has the first seat for an even seed, and the second for an odd one. */
export function duel({ seed, seconds, weather = FAR, rules = breakout }: DuelOptions) {
  const world = new World({ seed, weather, games: new Map([[rules.id, rules]]) });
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

  const players = [host, guest].map((tab) => new ScriptedPlayer(tab, tab === first ? 0 : 1, world.random.next()));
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
