/** What one browser does unasked at a turn-based table: it keeps the secret, makes the agent's moves and plays the bots. */
import * as v from 'valibot';
import { checksum } from '../checksum.ts';
import type { AnyTurnGame, Games, Question, Seat, Secret } from '../game.ts';
import type { Move } from './moves.ts';
import { NO_SECRET, type SavedSecrets, secretAt, withNewSecret, withNote } from './secrets.ts';
import { memberById, type PlayerId, type Room, seatOf, type Table, tableById } from './state.ts';
import { gameAt, seatsWhere } from './table.ts';

/** A bot that answered at once would hide the move before its own. Its thinking counts towards the pause. */
const BOT_PAUSE_MS = 650;
/** The network loses a move only when a split room merges. One that has had no effect is made again, ever more rarely. */
const RETRY_MS = 4000;
const MAX_RETRY_MS = 32_000;
/** A bot that has not answered by then has lost its worker. */
const THINK_LIMIT_MS = 20_000;

export interface Query {
  readonly id: number;
  readonly game: string;
  readonly question: Question<unknown, unknown>;
}

/** To be carried out in order: a secret is saved before any move that depends on it. */
export type Chore =
  | { readonly type: 'save'; readonly secrets: SavedSecrets }
  | { readonly type: 'move'; readonly move: Move }
  /** Give the game's `choose` this question, and its answer to `Runner.answer`. */
  | { readonly type: 'think'; readonly query: Query };

interface Task {
  /** Names what is being answered. A task lasts while it stays the same. */
  readonly cue: string;
  /** Null while a bot thinks. */
  move: Move | null;
  readonly asked: { readonly id: number; readonly atMs: number; readonly draft: Move & { type: 'take-turn' } } | null;
  dueAtMs: number;
  retryMs: number;
}

interface Place {
  readonly game: AnyTurnGame;
  readonly table: Table;
  readonly seat: Seat;
}

/** Changes when the turn does, and when the seat has moved within it. */
export const cueOf = (table: Table, seat: Seat): string => `${table.id} ${table.turn} ${table.waits[seat]?.sinceMs}`;

/** Whether the game waits for a decision from the person in this seat, and not just for their agent. */
export function owesDecision(game: AnyTurnGame, table: Table, seat: Seat, secret: Secret<unknown> | null): boolean {
  if (table.phase !== 'playing' || !game.toMove(table.state).includes(seat)) return false;
  return !game.agent || (secret !== null && game.agent.act(table.state, seat, secret) === null);
}

/** The room and the time go in, and chores come out. Call `update` with each new room, and when `wakeAtMs` comes. */
export class Runner {
  secrets: SavedSecrets;

  readonly #games: Games;
  readonly #randomBytes: (length: number) => Uint8Array;
  #place: Place | null = null;
  #tasks = new Map<Seat, Task>();
  #queries = 0;

  constructor(games: Games, secrets: SavedSecrets, randomBytes: (length: number) => Uint8Array) {
    this.#games = games;
    this.secrets = secrets;
    this.#randomBytes = randomBytes;
  }

  get wakeAtMs(): number {
    return Math.min(...[...this.#tasks.values()].map(({ dueAtMs }) => dueAtMs));
  }

  update(room: Room, me: PlayerId, nowMs: number): Chore[] {
    const chores: Chore[] = [];
    const before = this.#place;
    const place = this.#findPlace(room, me);
    this.#place = place;
    if (place?.game.agent && !secretAt(place.game, place.table, this.secrets)) {
      chores.push(this.#keep(withNewSecret(this.secrets, place.table, this.#randomBytes)));
    }
    const unanswered = [...this.#tasks].filter(([, { move, dueAtMs }]) => move === null && nowMs >= dueAtMs);
    for (const [seat] of unanswered) this.#tasks.delete(seat);
    if (place?.table !== before?.table || unanswered.length > 0) this.#plan(nowMs, chores);
    return [...chores, ...this.#send(nowMs)];
  }

  /** Only a game's first note counts: a commitment to it may be on its way. */
  tell(note: unknown, nowMs: number): Chore[] {
    const place = this.#place;
    if (!place?.game.agent || secretAt(place.game, place.table, this.secrets)?.note !== null) return [];
    const told = v.parse(place.game.agent.noteSchema, note);
    const chores = [this.#keep(withNote(this.secrets, place.table, told))];
    this.#plan(nowMs, chores);
    return [...chores, ...this.#send(nowMs)];
  }

  /** An answer to a position that has passed is dropped. */
  answer(id: number, move: unknown, nowMs: number): Chore[] {
    for (const task of this.#tasks.values()) {
      if (task.asked?.id !== id) continue;
      task.move = { ...task.asked.draft, move };
      task.dueAtMs = task.asked.atMs + BOT_PAUSE_MS;
    }
    return this.#send(nowMs);
  }

  #keep(secrets: SavedSecrets): Chore {
    this.secrets = secrets;
    return { type: 'save', secrets };
  }

  #findPlace(room: Room, me: PlayerId): Place | null {
    const table = tableById(room, memberById(room, me)?.table ?? null);
    if (table?.phase !== 'playing') return null;
    const game = gameAt(this.#games, table);
    const seat = seatOf(table, me);
    return game.pace === 'turns' && seat !== null ? { game, table, seat } : null;
  }

  #plan(nowMs: number, chores: Chore[]): void {
    const tasks = new Map<Seat, Task>();
    const place = this.#place;
    if (place) {
      const bots = place.seat === place.table.keeper ? seatsWhere(place.table.seats, ({ bot }) => bot !== null) : [];
      for (const seat of [place.seat, ...bots]) {
        const task = this.#taskFor(place, seat, nowMs, chores);
        if (task) tasks.set(seat, task);
      }
    }
    this.#tasks = tasks;
  }

  #taskFor({ game, table, seat: own }: Place, seat: Seat, nowMs: number, chores: Chore[]): Task | null {
    const { state, turn } = table;
    const held = secretAt(game, table, this.secrets) ?? NO_SECRET;
    const secret = seat === own ? held : { ...held, note: null };
    const move = game.agent?.act(state, seat, secret) ?? null;
    const cue = `${cueOf(table, seat)} ${move === null ? 'bot' : checksum(move)}`;
    const old = this.#tasks.get(seat);
    if (old?.cue === cue) return old;
    const draft = { type: 'take-turn', table: table.id, turn, seat, move, auto: true } as const;
    if (move !== null) return { cue, move: draft, asked: null, dueAtMs: nowMs, retryMs: RETRY_MS };

    const level = table.seats[seat]?.bot;
    if (!level || !game.toMove(state).includes(seat)) return null;
    const id = this.#queries++;
    const seed = this.#randomBytes(4).reduce((sum, byte) => sum * 256 + byte, 0);
    chores.push({ type: 'think', query: { id, game: game.id, question: { state, seat, level, seed, secret } } });
    return { cue, move: null, asked: { id, atMs: nowMs, draft }, dueAtMs: nowMs + THINK_LIMIT_MS, retryMs: RETRY_MS };
  }

  #send(nowMs: number): Chore[] {
    const chores: Chore[] = [];
    for (const task of this.#tasks.values()) {
      if (task.move === null || nowMs < task.dueAtMs) continue;
      chores.push({ type: 'move', move: task.move });
      task.dueAtMs = nowMs + task.retryMs;
      task.retryMs = Math.min(MAX_RETRY_MS, 2 * task.retryMs);
    }
    return chores;
  }
}

/** What a bot answers. The page asks in a worker. */
export function think(games: Games, { game: id, question }: Query): unknown {
  const game = games.get(id);
  if (game?.pace !== 'turns') throw new Error(`${id} has no turn-based bot`);
  return game.choose(question);
}
