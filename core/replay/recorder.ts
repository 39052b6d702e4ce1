import type { Games } from '../game.ts';
import { type Room, type Table, type TableId, tableById } from '../room/state.ts';
import { gameAt, type TableInput } from '../room/table.ts';
import { type SavedTape, TAPE_LIMITS, Tape, type TapeLimits } from './tape.ts';

/**
 * Keeps the present game of every table in a room, so that someone who walks over to a table late can still save all
 * of it. It only reads the room: nothing here is shared, sent or part of a snapshot.
 */
export class Recorder {
  readonly #games: Games;
  readonly #limits: TapeLimits;
  readonly #tapes = new Map<TableId, Tape>();

  constructor(games: Games, limits = TAPE_LIMITS) {
    this.#games = games;
    this.#limits = limits;
  }

  /** The room after a frame with these inputs, or after a snapshot if they are null. */
  take(room: Room, inputs: readonly TableInput[] | null): void {
    for (const id of this.#tapes.keys()) if (!tableById(room, id)) this.#tapes.delete(id);
    for (const table of room.tables) {
      if (inputs) this.#record(room, table, inputs);
      else if (table.phase === 'waiting') this.#tapes.delete(table.id);
      else this.#resume(room, table);
    }
  }

  /** Null unless a game has started at that table. */
  tapeOf(table: TableId | null): Tape | null {
    return (table !== null && this.#tapes.get(table)) || null;
  }

  /** Carries on with a tape from before a reload. The first snapshot shows whether it is still of use. */
  restore(saved: SavedTape): void {
    const game = this.#games.get(saved.table.game);
    if (game) this.#tapes.set(saved.table.id, new Tape(game, this.#limits, saved));
  }

  #record(room: Room, table: Table, all: readonly TableInput[]): void {
    const inputs = all.filter((entry) => entry.table === table.id).map(({ input }) => input);
    if (inputs.length === 0) return;
    const start = inputs.findLastIndex(({ type }) => type === 'start');
    const tape = start < 0 ? this.#tapes.get(table.id) : this.#begin(room, table);
    tape?.record(room, table, inputs.slice(Math.max(0, start)));
  }

  #resume(room: Room, table: Table): void {
    const tape = this.#tapes.get(table.id);
    (tape?.isOf(table) ? tape : this.#begin(room, table)).resume(room, table);
  }

  #begin(room: Room, table: Table): Tape {
    const blank = { parts: [], isWhole: true, table, movedAtMs: room.timeMs };
    const tape = new Tape(gameAt(this.#games, table), this.#limits, blank);
    this.#tapes.set(table.id, tape);
    return tape;
  }
}
