/** The one function that advances a room. Every member runs it on the same frames, and so holds the same state. */
import type { Games } from '../game.ts';
import { say } from './chat.ts';
import { nextRound, nextRoundAtMs } from './drop-in.ts';
import { admit, depart, expel, markAway, markPresent, seatLapsesAtMs } from './members.ts';
import type { Entry, Frame, Move, Result } from './moves.ts';
import { addBot, configure, leaveTable, openTable, sit, start, watch } from './seating.ts';
import {
  lastMoveOf,
  type Member,
  memberById,
  type PlayerId,
  type Room,
  seatOf,
  type Table,
  tableById,
  withMember,
} from './state.ts';
import { gameAt, playAt, withState, withTable } from './table.ts';

/** A refused move stays in the log and uses up its number, so its sender learns the reason from its own copy. */
export interface Refusal {
  readonly by: PlayerId;
  readonly move: Move;
  readonly reason: string;
}

export interface Stepped {
  readonly room: Room;
  readonly refusals: readonly Refusal[];
}

const TABLE_GONE = 'That table is gone.';
const NO_SEAT = 'That is not your seat.';

function play(games: Games, room: Room, by: PlayerId, table: Table, move: number): Result {
  const game = gameAt(games, table);
  const seat = seatOf(table, by);
  if (seat === null || game.pace !== 'real-time') return NO_SEAT;
  const played = playAt(game, table, seat, move, room.timeMs);
  return typeof played === 'string' ? played : withTable(room, played);
}

function takeTurn(games: Games, room: Room, by: Member, table: Table, move: Move & { type: 'take-turn' }): Result {
  const game = gameAt(games, table);
  if (table.seats[move.seat]?.id !== by.id || game.pace !== 'turns') return NO_SEAT;
  if (move.turn !== table.turn) return 'The game has moved on since you chose that.';
  const played = playAt(game, table, move.seat, move.move, room.timeMs);
  return typeof played === 'string' ? played : withTable(room, played);
}

function applyMove(games: Games, room: Room, member: Member, move: Move): Result {
  switch (move.type) {
    case 'say':
      return say(room, member, move.text, move.table);
    case 'doze':
      return withMember(room, member.id, { drowsy: move.drowsy });
    case 'leave-room':
      return depart(games, room, member, 'left');
    case 'open-table':
      return openTable(games, room, member, move.game, move.settings);
    case 'leave-table':
      return leaveTable(games, room, member);
  }
  const table = tableById(room, move.table);
  if (!table) return TABLE_GONE;
  switch (move.type) {
    case 'play':
      return play(games, room, member.id, table, move.move);
    case 'take-turn':
      return takeTurn(games, room, member, table, move);
    case 'configure':
      return configure(games, room, member, table, move.settings);
    case 'sit':
      return sit(games, room, member, table);
    case 'watch':
      return watch(games, room, member, table);
    case 'add-bot':
      return addBot(room, member, table, move.level);
    case 'start':
      return start(games, room, member, table);
  }
}

function countMoves(room: Room, id: PlayerId, count: number): Room {
  return { ...room, lastMoves: { ...room.lastMoves, [id]: lastMoveOf(room, id) + count } };
}

function applyBotEntry(games: Games, room: Room, { by, move }: Entry): Room {
  if (move.type !== 'play') return room;
  const table = tableById(room, move.table);
  const result = table ? play(games, room, by, table, move.move) : TABLE_GONE;
  return typeof result === 'string' ? room : result;
}

function applyEntry(games: Games, room: Room, entry: Entry, refusals: Refusal[]): Room {
  const { by, move } = entry;
  if (move.type === 'admit') return admit(games, room, move.key, move.name);
  const member = memberById(room, by);
  if (!member) return applyBotEntry(games, room, entry);
  switch (move.type) {
    case 'present':
      return markPresent(room, member);
    case 'away':
      return markAway(games, room, member);
    case 'drop':
      return expel(games, room, member, 'dropped');
    case 'skip':
      return countMoves(room, by, move.count);
  }
  const counted = countMoves(room, by, 1);
  const result = applyMove(games, counted, member, move);
  if (typeof result !== 'string') return result;
  refusals.push({ by, move, reason: result });
  return counted;
}

function meetDeadlines(games: Games, before: Room): Room {
  const isDue = (atMs: number | null): boolean => atMs !== null && atMs <= before.timeMs;
  let room = before;
  for (const member of before.members) {
    if (isDue(seatLapsesAtMs(member))) room = depart(games, room, member, 'timed-out');
  }
  for (const table of room.tables) {
    if (isDue(nextRoundAtMs(games, table))) room = nextRound(games, room, table);
  }
  return room;
}

export function runsInRealTime(games: Games, table: Table): boolean {
  return table.phase === 'playing' && gameAt(games, table).pace === 'real-time';
}

function stepTable(games: Games, table: Table, timeMs: number): Table {
  const game = gameAt(games, table);
  return table.phase === 'playing' && game.pace === 'real-time'
    ? withState(game, table, game.step(table.state), timeMs)
    : table;
}

export function stepRoom(games: Games, before: Room, frame: Frame): Stepped {
  const refusals: Refusal[] = [];
  let room: Room = { ...before, frame: before.frame + 1, timeMs: before.timeMs + frame.elapsedMs };
  for (const entry of frame.entries) room = applyEntry(games, room, entry, refusals);
  room = meetDeadlines(games, room);
  if (room.tables.some((table) => runsInRealTime(games, table))) {
    const { timeMs } = room;
    room = { ...room, tables: room.tables.map((table) => stepTable(games, table, timeMs)) };
  }
  return { room, refusals };
}

/** The room's time at which it needs a frame even if nobody moves; Infinity if there is none. */
export function nextDeadlineMs(games: Games, room: Room): number {
  const deadlines = [...room.members.map(seatLapsesAtMs), ...room.tables.map((table) => nextRoundAtMs(games, table))];
  return Math.min(...deadlines.map((atMs) => atMs ?? Infinity));
}
