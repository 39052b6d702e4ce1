import { required } from '../../core/required.ts';
import { memberById, seatOf, tableById } from '../../core/room/state.ts';
import { type Chain, chain } from './games.ts';
import type { Tab } from './tab.ts';
import type { World } from './world.ts';

export interface Deed {
  readonly by: string;
  readonly atMs: number;
  readonly number: number;
}

export interface BoardMove extends Deed {
  /** The chain that it was added to. */
  readonly position: readonly number[];
}

/** Few enough that, with the notices, the room's chat seldom reaches its cap. */
const MAX_LINES = 20;

/** What the people in a simulated room do, with a record of it to check the room against. */
export class Players {
  readonly lines: Deed[] = [];
  readonly boardMoves: BoardMove[] = [];

  readonly #world: World;
  readonly #answered = new WeakMap<Tab, number>();
  #count = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** Seats these tabs at a new table, tops it up with bots, and starts it. */
  startTable(game: string, [first, ...others]: readonly Tab[]) {
    const world = this.#world;
    const opener = required(first, 'a player');
    const until = (isDone: () => boolean) => {
      if (world.agenda.runUntil(isDone, 20_000, 50) === Infinity) throw new Error(`The ${game} table never started`);
    };
    const mine = () => tableById(opener.room, memberById(opener.room, opener.node.me ?? 0)?.table ?? null);
    const taken = () => mine()?.seats.filter((player) => player).length ?? 0;
    opener.move({ type: 'open-table', game, settings: null });
    until(() => mine()?.game === game);
    const table = required(mine(), 'the new table').id;
    for (const tab of others) tab.move({ type: 'sit', table });
    until(() => taken() > others.length);
    const { min } = required(world.games.get(game), game).seats;
    for (let seats = taken(); seats < min; seats++) opener.move({ type: 'add-bot', table, level: 'easy' });
    if (mine()?.phase === 'waiting') opener.move({ type: 'start', table });
    until(() => [opener, ...others].every((tab) => tableById(tab.room, table)?.phase === 'playing'));
    return table;
  }

  /** Gives everyone who is awake the chance to do something. */
  act() {
    const { random, live } = this.#world;
    for (const tab of live) {
      if (tab.isPaused || !tab.node.room) continue;
      if (this.lines.length < MAX_LINES && random.below(12 * live.length) === 0) {
        tab.say(`line ${this.#record(this.lines, tab, {}).number}`);
      }
      if (random.chance(40)) this.#play(tab);
    }
  }

  #play(tab: Tab) {
    const { random, games } = this.#world;
    const table = tableById(tab.room, memberById(tab.room, tab.node.me ?? 0)?.table ?? null);
    const seat = table ? seatOf(table, tab.node.me ?? 0) : null;
    if (table?.phase !== 'playing' || seat === null) return;
    const game = required(games.get(table.game), table.game);
    if (game.pace === 'real-time') {
      tab.move({
        type: 'play',
        table: table.id,
        move: game.id === 'volley' ? ++this.#count : random.below(0x10000) >> random.pick([0, 10]),
      });
    } else if (game.toMove(table.state).includes(seat) && this.#answered.get(tab) !== table.turn) {
      this.#answered.set(tab, table.turn);
      const moves =
        game.id === chain.id
          ? [this.#record(this.boardMoves, tab, { position: (table.state as Chain).links }).number]
          : game.bot(seat, 'easy', random.next())(table.state);
      for (const move of moves) tab.move({ type: 'take-turn', table: table.id, turn: table.turn, seat, move });
    }
  }

  #record<More>(list: (Deed & More)[], tab: Tab, more: More) {
    const deed = { by: tab.name, atMs: this.#world.agenda.nowMs, number: ++this.#count, ...more };
    list.push(deed);
    return deed;
  }
}
