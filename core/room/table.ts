/** One table by itself: its game's start, moves and end. Who may sit there is decided in `seating.ts`. */
import * as v from 'valibot';
import { checksum } from '../checksum.ts';
import type { BotLevel, Game, Games, Outcome, Rules, Seat } from '../game.ts';
import { Random } from '../random.ts';
import { required } from '../required.ts';
import { MAX_TOTALS } from './limits.ts';
import { type Player, type Room, type Table, type TableId, type Total, tableById } from './state.ts';

const BOT_NAMES = [
  ...['Albatross', 'Barnacle', 'Cormorant', 'Dogfish', 'Eider', 'Fulmar', 'Gannet', 'Halibut'],
  ...['Ibis', 'Jellyfish', 'Kraken', 'Limpet', 'Marlin', 'Narwhal', 'Osprey', 'Puffin'],
];

export function gameAt(games: Games, table: Table): Game {
  return required(games.get(table.game), `the game ${table.game}`);
}

export function requiredTable(room: Room, id: TableId): Table {
  return required(tableById(room, id), `table ${id}`);
}

export function withTable(room: Room, table: Table): Room {
  return { ...room, tables: room.tables.map((old) => (old.id === table.id ? table : old)) };
}

export function takenSeats(table: Table): Seat[] {
  return table.seats.flatMap((player, seat) => (player ? [seat] : []));
}

/** A bot for this table, and the room that has spent an id on it. */
export function newBot(room: Room, table: Table, level: BotLevel): { room: Room; bot: Player } {
  const free = BOT_NAMES.find((name) => !table.seats.some((player) => player?.bot && player.name === name));
  const bot = { id: room.nextPlayerId, name: required(free, 'a name for each seat'), bot: level };
  return { room: { ...room, nextPlayerId: bot.id + 1 }, bot };
}

export function startRound(games: Games, room: Room, table: Table): Room {
  const random = new Random(room.seed);
  const seed = random.next();
  const state = gameAt(games, table).setUp(table.settings, seed, takenSeats(table));
  return withTable(
    { ...room, seed: random.seed },
    { ...table, phase: 'playing', phaseSinceMs: room.timeMs, round: table.round + 1, state, turn: seed, trail: seed },
  );
}

function addToTotals(table: Table, { scores, winners }: Outcome): Total[] {
  const played = takenSeats(table).map((seat): Total => {
    const player = required(table.seats[seat], 'a player');
    const before = table.totals.find((total) => total.player.id === player.id);
    return {
      player,
      rounds: (before?.rounds ?? 0) + 1,
      wins: (before?.wins ?? 0) + (winners.includes(seat) ? 1 : 0),
      points: (before?.points ?? 0) + (scores[seat] ?? 0),
    };
  });
  const others = table.totals.filter((total) => !played.some(({ player }) => player.id === total.player.id));
  return [...played, ...others].slice(0, MAX_TOTALS);
}

/** The table with its game's next state, which may begin a new turn or end the round. */
export function withState(game: Game, table: Table, state: unknown, timeMs: number): Table {
  const newTurn = game.pace === 'turns' && game.turn(state) !== game.turn(table.state);
  const turn = newTurn ? checksum([table.turn, table.trail]) : table.turn;
  const outcome = game.outcome(state);
  if (!outcome) return { ...table, state, turn };
  return { ...table, state, turn, phase: 'finished', phaseSinceMs: timeMs, totals: addToTotals(table, outcome) };
}

/** The table after a move in its game, or why the move is refused. */
export function playAt(game: Game, table: Table, seat: Seat, asked: unknown, timeMs: number): Table | string {
  if (table.phase !== 'playing') return 'No game is running at this table.';
  const rules: Rules<unknown, unknown, unknown> = game;
  const { success, output: move } = v.safeParse(rules.moveSchema, asked);
  if (!success) return `That is not a move in ${game.title}.`;
  const refusal = rules.check(table.state, seat, move);
  if (refusal !== null) return refusal;
  // A sum, so that the moves of one turn give the same digest in any order.
  const trail = game.pace === 'turns' ? (table.trail + checksum([table.turn, seat, move])) >>> 0 : table.trail;
  return withState(game, { ...table, trail }, rules.play(table.state, seat, move), timeMs);
}
