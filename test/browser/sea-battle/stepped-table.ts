import { computed, signal } from '@preact/signals';
import { type Bot, STEP_MS } from '../../../core/game.ts';
import { seaBattle } from '../../../core/games/sea-battle/game.ts';
import { readMove } from '../../../core/games/sea-battle/moves.ts';
import { shipsOf } from '../../../core/games/sea-battle/queries.ts';
import { startRound } from '../../../core/games/sea-battle/set-up.ts';
import type { SeaSettings } from '../../../core/games/sea-battle/settings.ts';
import type { SeaState, Ship } from '../../../core/games/sea-battle/state.ts';
import { distance } from '../../../core/geometry.ts';
import type { ChatLine, Player, Table } from '../../../core/room/state.ts';
import { blankTable } from '../../../core/room/table.ts';
import type { SeaHandle } from '../../../web/games/sea-battle/handle.ts';

const TRIO: Player[] = [
  { id: 0, name: 'Ada', bot: null },
  { id: 1, name: '<b>Bo</b>', bot: null },
  { id: 2, name: 'Kraken', bot: 'normal' },
];
const NAMES = 'Ada Bo Maximiliana Dana Emil Farah Gull Heron Ibis Jack Kite Loon Merlin Noddy Osprey Puffin'.split(' ');
const PEOPLE = 6;
const SETTINGS: SeaSettings = { ...seaBattle.defaultSettings, islands: 'none' };

function roundFor(players: readonly Player[], settings: SeaSettings, seed: number) {
  const entrants = players.map(({ id, bot }, seat) => ({ seat, id, isBot: bot !== null }));
  return startRound(settings, seed, entrants, null);
}

/** A table on the real rules, with no room or network. It moves only when a test steps it, so nothing races a clock. */
export class SteppedTable implements SeaHandle {
  readonly state = signal(roundFor(TRIO, SETTINGS, 1));
  readonly table = signal<Table>({
    ...blankTable(seaBattle, 0),
    settings: SETTINGS,
    seats: TRIO,
    lineup: TRIO,
    phase: 'playing',
    round: 3,
    totals: TRIO.map((player) => ({ player, rounds: 3, wins: 1, points: 200 + player.id })),
  });
  readonly players = signal(TRIO);
  readonly away = signal(new Set<number>());
  readonly mySeat = signal<number | null>(0);
  readonly queuePlace = signal<number | null>(null);
  readonly nextRoundInMs = computed(() => seaBattle.outcome(this.state.value) && 10_000);
  readonly chat = signal<ChatLine[]>([]);
  readonly muted = signal(new Set<number>());
  readonly mayConfigure = signal(true);
  /** Every move that the screen has made, but for the reports of its lag. */
  readonly orders: ReturnType<typeof readMove>[] = [];
  #pending: [seat: number, move: number][] = [];
  #bots: Bot<SeaState, number>[] = [];
  #previous: SeaState | null = null;
  #sinceStepMs = 0;

  renderState() {
    const now = this.state.peek();
    if (this.#bots.length > 0) {
      const shown = { from: this.#previous ?? now, to: now, blend: this.#sinceStepMs / STEP_MS };
      return { confirmed: shown, predicted: shown };
    }
    return { confirmed: { from: now, to: now, blend: 0 }, predicted: { from: now, to: this.#next(), blend: 0 } };
  }

  play(move: number) {
    if (this.#bots.length > 0) return;
    this.playAs(0, move);
    if (readMove(move)?.type !== 'lag') this.orders.push(readMove(move));
  }

  playAs(seat: number, move: number) {
    this.#pending.push([seat, move]);
  }

  configure(settings: SeaSettings) {
    this.table.value = { ...this.table.value, settings };
  }

  rematch() {
    this.table.value = { ...this.table.value, rematch: [0] };
  }

  step(count: number) {
    let state = this.state.peek();
    for (let i = 0; i < count && !seaBattle.outcome(state); i++) {
      for (const [seat, bot] of this.#bots.entries()) for (const move of bot(state)) this.playAs(seat, move);
      this.#previous = state;
      state = this.#next();
      this.#pending = [];
      this.state.value = state;
    }
  }

  /** Makes the steps that are due after this much more time. */
  advance(elapsedMs: number) {
    const steps = Math.floor((this.#sinceStepMs + elapsedMs) / STEP_MS);
    this.#sinceStepMs += elapsedMs - steps * STEP_MS;
    this.step(steps);
  }

  /** A round for three with the settings last chosen, just past its countdown, and with the ships as given. */
  begin(ships: readonly Partial<Ship>[], changes: Partial<SeaState> = {}) {
    const state = roundFor(TRIO, this.table.value.settings as SeaSettings, 1);
    const placed = state.ships.map((ship, seat) => ship && { ...ship, protectedUntil: 0, ...ships[seat] });
    this.#pending = [];
    this.state.value = { ...state, step: state.startsAt, ships: placed, ...changes };
    this.#refuseCollisions();
  }

  /** A round in which bots sail every ship, the player's too. */
  beginBattle(ships: number, seed: number, changes: Partial<SeaSettings> = {}) {
    const players = NAMES.slice(0, ships).map((name, id): Player => ({ id, name, bot: id < PEOPLE ? null : 'normal' }));
    const settings = { ...seaBattle.defaultSettings, ...changes };
    this.#bots = players.map((_, seat) => seaBattle.bot(seat, 'normal', seed + seat));
    this.#previous = null;
    this.players.value = players;
    this.configure(settings);
    this.state.value = roundFor(players, settings, seed);
  }

  /** With the clock stopped, a ship that the next step pushes is drawn off its place, further at a higher frame rate. */
  #refuseCollisions() {
    const next = this.#next();
    for (const ship of shipsOf(this.state.peek())) {
      const moved = distance(ship, next.ships[ship.seat] ?? ship);
      if (moved > 0) throw new Error(`The ship in seat ${ship.seat} is laid out where the next step pushes it.`);
    }
  }

  #next() {
    let state = this.state.peek();
    for (const [seat, move] of this.#pending) {
      if (seaBattle.check(state, seat, move) === null) state = seaBattle.play(state, seat, move);
    }
    return seaBattle.step(state);
  }
}
