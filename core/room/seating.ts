/** Opening tables, and coming to them and leaving them. A member is at one table at most. */
import * as v from 'valibot';
import type { BotLevel, Game, Games } from '../game.ts';
import { dropInOf, fillSeats, nextRound, reseat } from './drop-in.ts';
import { MAX_TABLES } from './limits.ts';
import type { Result } from './moves.ts';
import { type Member, ownerOf, type Room, seatOf, type Table, type TableId, tableById, withMember } from './state.ts';
import { gameAt, newBot, requiredTable, startRound, takenSeats, withState, withTable } from './table.ts';

const TABLE_FULL = 'Every seat at that table is taken.';
const NOT_WAITING = 'That game has already started.';

function vacate(games: Games, room: Room, table: Table, member: Member): Room {
  const game = gameAt(games, table);
  const seat = seatOf(table, member.id);
  if (dropInOf(game)) {
    const unqueued = { ...table, queue: table.queue.filter((id) => id !== member.id) };
    return fillSeats(games, room, seat === null ? unqueued : reseat(game, unqueued, seat, null));
  }
  if (seat === null) return room;
  const left = table.phase === 'playing' ? withState(game, table, game.leave(table.state, seat), room.timeMs) : table;
  return withTable(room, { ...left, seats: left.seats.with(seat, null) });
}

/** Takes a member to the lobby. The last one to leave a table closes it. */
export function leaveTable(games: Games, before: Room, member: Member): Room {
  const table = tableById(before, member.table);
  if (!table) return before;
  const room = withMember(before, member.id, { table: null });
  if (room.members.some((other) => other.table === table.id)) return vacate(games, room, table, member);
  return { ...room, tables: room.tables.filter((other) => other !== table) };
}

function goTo(games: Games, room: Room, member: Member, id: TableId): Room {
  return member.table === id ? room : withMember(leaveTable(games, room, member), member.id, { table: id });
}

export function watch(games: Games, room: Room, member: Member, table: Table): Room {
  return member.table === table.id ? vacate(games, room, table, member) : goTo(games, room, member, table.id);
}

export function sit(games: Games, before: Room, member: Member, table: Table): Result {
  if (seatOf(table, member.id) !== null || table.queue.includes(member.id)) return before;
  const room = goTo(games, before, member, table.id);
  if (dropInOf(gameAt(games, table))) return fillSeats(games, room, { ...table, queue: [...table.queue, member.id] });
  if (table.phase !== 'waiting') return NOT_WAITING;
  const seat = table.seats.indexOf(null);
  if (seat < 0) return TABLE_FULL;
  return withTable(room, { ...table, seats: table.seats.with(seat, { id: member.id, name: member.name, bot: null }) });
}

function readSettings(game: Game, asked: unknown): { settings: unknown } | string {
  const parsed = v.safeParse(game.settingsSchema, asked ?? game.defaultSettings);
  return parsed.success ? { settings: parsed.output } : `Those are not settings of ${game.title}.`;
}

export function openTable(games: Games, before: Room, member: Member, gameId: string, asked: unknown): Result {
  const game = games.get(gameId);
  if (!game) return 'This version of Flotilla does not have that game.';
  const chosen = readSettings(game, asked);
  if (typeof chosen === 'string') return chosen;
  const id = before.nextTableId;
  const moved = goTo(games, before, member, id);
  if (moved.tables.length >= MAX_TABLES) return `A room holds ${MAX_TABLES} tables at most. Join one of them.`;
  const first = { id: member.id, name: member.name, bot: null };
  const table: Table = {
    id,
    game: game.id,
    settings: chosen.settings,
    seats: Array.from({ length: game.seats.max }, (_, seat) => (seat === 0 ? first : null)),
    queue: [],
    phase: 'waiting',
    phaseSinceMs: moved.timeMs,
    round: 0,
    state: null,
    turn: 0,
    trail: 0,
    totals: [],
  };
  const room = { ...moved, nextTableId: id + 1, tables: [...moved.tables, table] };
  return dropInOf(game) ? nextRound(games, room, requiredTable(room, id)) : room;
}

/** The room's owner chooses a table's settings. At a table without the owner, the earliest arrival there does. */
export function mayConfigure(room: Room, member: Member, table: Table): boolean {
  const atTable = { ...room, members: room.members.filter((other) => other.table === table.id) };
  return ownerOf(room)?.id === member.id || ownerOf(atTable)?.id === member.id;
}

export function configure(games: Games, room: Room, member: Member, table: Table, asked: unknown): Result {
  if (!mayConfigure(room, member, table)) return 'Only the room’s owner can change the settings.';
  const chosen = readSettings(gameAt(games, table), asked);
  return typeof chosen === 'string' ? chosen : withTable(room, { ...table, ...chosen });
}

export function addBot(room: Room, member: Member, table: Table, level: BotLevel): Result {
  if (seatOf(table, member.id) === null) return 'Sit at the table first.';
  if (table.phase !== 'waiting') return NOT_WAITING;
  const seat = table.seats.indexOf(null);
  if (seat < 0) return TABLE_FULL;
  const made = newBot(room, table, level);
  return withTable(made.room, { ...table, seats: table.seats.with(seat, made.bot) });
}

export function start(games: Games, room: Room, member: Member, table: Table): Result {
  const game = gameAt(games, table);
  if (seatOf(table, member.id) === null) return 'Sit at the table first.';
  if (table.phase !== 'waiting') return NOT_WAITING;
  if (takenSeats(table).length < game.seats.min) return `${game.title} needs ${game.seats.min} players.`;
  return startRound(games, room, table);
}
