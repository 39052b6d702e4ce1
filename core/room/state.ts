import * as v from 'valibot';
import { BOT_LEVELS } from '../game.ts';
import { integer, list, text, uint32, whole } from '../schemas.ts';
import { MAX_CHAT_LINES, MAX_DEPARTED, MAX_MEMBERS, MAX_SEATS, MAX_TABLES, MAX_TOTALS } from './limits.ts';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from './text.ts';

/** Members and bots draw their ids from one counter, so a lower id means an earlier arrival. */
export type PlayerId = number;
export type TableId = number;

/** The public half of a member's key pair, in base 64. */
export const keySchema = text(44);
export const nameSchema = text(2 * MAX_NAME_LENGTH);
export const chatTextSchema = text(2 * MAX_CHAT_LENGTH);
export const gameIdSchema = text(32);

const memberSchema = v.object({
  id: whole,
  key: keySchema,
  name: nameSchema,
  joinedAtMs: whole,
  /** Null while the member is linked to the host. */
  awaySinceMs: v.nullable(whole),
  /** Its browser may be suspended at any moment (a hidden phone), so it is the last choice for host. */
  drowsy: v.boolean(),
  /** The lowest term in which it can honestly claim to be hosting; 0 until it has taken its first snapshot. */
  minTerm: whole,
  /** The table that it sits at or watches; null in the lobby. */
  table: v.nullable(whole),
});
export type Member = v.InferOutput<typeof memberSchema>;

export const NOTICES = ['joined', 'left', 'timed-out', 'dropped', 'removed', 'hosts'] as const;
export type Notice = (typeof NOTICES)[number];

const lineFields = { id: whole, by: whole, name: nameSchema };
const chatLineSchema = v.variant('kind', [
  v.object({ kind: v.literal('said'), ...lineFields, text: chatTextSchema, table: v.nullable(whole) }),
  v.object({ kind: v.literal('notice'), ...lineFields, notice: v.picklist(NOTICES) }),
]);
export type ChatLine = v.InferOutput<typeof chatLineSchema>;

const playerSchema = v.object({ id: whole, name: nameSchema, bot: v.nullable(v.picklist(BOT_LEVELS)) });
export type Player = v.InferOutput<typeof playerSchema>;

const totalSchema = v.object({
  player: playerSchema,
  rounds: whole,
  wins: whole,
  points: integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
});
export type Total = v.InferOutput<typeof totalSchema>;

const tableSchema = v.object({
  id: whole,
  game: gameIdSchema,
  /** For the next round. The running round has its own copy in `state`. */
  settings: v.unknown(),
  /** One entry for each of the game's seats. */
  seats: list(v.nullable(playerSchema), MAX_SEATS),
  /** Watchers of a full drop-in table, in the order in which they get a seat. */
  queue: list(whole, MAX_MEMBERS),
  phase: v.picklist(['waiting', 'playing', 'finished']),
  phaseSinceMs: whole,
  /** Counts the games started at this table. */
  round: whole,
  /** The game's own state; null while waiting. */
  state: v.unknown(),
  /** Names the position that a board move answers: a digest of every move before the present turn. */
  turn: uint32,
  /** The digest that `turn` will take when the turn changes. */
  trail: uint32,
  /** Over this table's finished rounds. */
  totals: list(totalSchema, MAX_TOTALS),
});
export type Table = v.InferOutput<typeof tableSchema>;

export const roomSchema = v.object({
  /** Rises whenever the host changes. */
  term: whole,
  host: whole,
  /** The number of the last frame applied. */
  frame: whole,
  /** The sum of all frames' elapsed time: the only clock that rules see. */
  timeMs: whole,
  seed: uint32,
  nextPlayerId: whole,
  nextTableId: whole,
  nextLineId: whole,
  locked: v.boolean(),
  chatOff: v.boolean(),
  /** In order of arrival. */
  members: list(memberSchema, MAX_MEMBERS),
  departed: list(memberSchema, MAX_DEPARTED),
  /** The keys of those who were dropped or removed, and may not come back. */
  barred: list(keySchema, MAX_DEPARTED),
  /** Each member's last move number, by id. It stands apart so that `members` does not change with every frame. */
  lastMoves: v.record(v.pipe(v.string(), v.digits()), whole),
  chat: list(chatLineSchema, MAX_CHAT_LINES),
  tables: list(tableSchema, MAX_TABLES),
});
export type Room = v.InferOutput<typeof roomSchema>;

export function memberById(room: Room, id: PlayerId): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function memberByKey(room: Room, key: string): Member | undefined {
  return room.members.find((member) => member.key === key);
}

export function lastMoveOf(room: Room, id: PlayerId): number {
  return room.lastMoves[id] ?? 0;
}

export function tableById(room: Room, id: TableId | null): Table | undefined {
  return room.tables.find((table) => table.id === id);
}

/** Null for someone who has no seat there. */
export function seatOf(table: Table, id: PlayerId): number | null {
  const seat = table.seats.findIndex((player) => player?.id === id);
  return seat < 0 ? null : seat;
}

export function isPresent(member: Member): boolean {
  return member.awaySinceMs === null;
}

/** Who keeps order: the room's creator, else whoever has been there longest. */
export function ownerOf(room: Room): Member | undefined {
  return room.members.find(isPresent);
}

export function withMember(room: Room, id: PlayerId, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}
