/** Merges a stored room into a live one. Each part has its own measure of which is newer, and none is a clock. */
import * as v from 'valibot';
import type { Games } from '../game.ts';
import { nextRound } from '../room/drop-in.ts';
import { isolateFaults } from '../room/faults.ts';
import { MAX_ENDED_ROUNDS, MAX_RECENT_GAMES, MAX_TABLES, MAX_TOTALS } from '../room/limits.ts';
import { scoresAmong } from '../room/scores.ts';
import {
  memberByKey,
  type RecentGame,
  type Room,
  recentGameSchema,
  type Score,
  type Table,
  tableById,
  withMember,
} from '../room/state.ts';
import { blankTable, dropInOf, findGame, playerOf, reseat, roundKey, takeInputs, withTable } from '../room/table.ts';
import { cleanName } from '../room/text.ts';
import { type Copy, keysIn, peopleOf } from './copy.ts';
import { IdMap } from './id-map.ts';
import type { Signer } from './log.ts';
import { freeTableId, mergeGames, type Offer } from './merge-games.ts';
import type { StoredRoom } from './stored.ts';

export interface Merged {
  readonly copy: Copy;
  /** What the stored room had that was newer: a turn-based game, only other things, or nothing. */
  readonly gain: 'game' | 'other' | null;
  /** The ids of the games whose logs were not true, and were left out. */
  readonly damaged: readonly string[];
}

function mergeName(room: Room, { name, namings }: StoredRoom): Room {
  const cleaned = name === null ? { text: null } : cleanName(name);
  return namings > room.namings && 'text' in cleaned ? { ...room, name: cleaned.text, namings } : room;
}

/** Of each person's two rows the one with more games stands. Rows are never added up, so no game counts twice. */
function mergeScores(before: Room, { stored, ids }: Offer): Room {
  if (stored.scoreResets < before.scoreResets) return before;
  const room =
    stored.scoreResets > before.scoreResets ? { ...before, scores: [], scoreResets: stored.scoreResets } : before;
  const newer = new Map<number, Score>();
  for (const { id: storedId, games, wins, beat } of stored.scores) {
    const id = ids.idOf(storedId);
    if (games <= (room.scores.find((score) => score.id === id)?.games ?? 0)) continue;
    newer.set(id, { id, games, wins, beat: Object.fromEntries(beat.map((loser) => [ids.idOf(loser.id), loser.wins])) });
  }
  return newer.size === 0
    ? room
    : { ...room, scores: [...room.scores.filter(({ id }) => !newer.has(id)), ...newer.values()] };
}

function readRecentGames({ recentGames }: StoredRoom): RecentGame[] {
  return recentGames.flatMap((game) => (v.is(recentGameSchema, game) ? v.parse(recentGameSchema, game) : []));
}

function mergeResults(before: Room, offer: Offer): Room {
  const room = mergeScores(before, offer);
  const unknown = readRecentGames(offer.stored).filter(
    ({ key, isPractice }) => !isPractice && room.recentGames.every((known) => known.key !== key),
  );
  const lists = room === before ? [room.recentGames, unknown] : [unknown, room.recentGames];
  const recentGames = lists.flat().slice(0, MAX_RECENT_GAMES);
  return recentGames.some((game) => unknown.includes(game)) ? { ...room, recentGames } : room;
}

/** A match replaces one with fewer rounds that has not gone on yet, or gets a table if the room has none with its people. */
function mergeMatch(room: Room, { games, stored, holder, ids }: Offer): Room {
  const { match } = stored;
  const member = memberByKey(room, holder);
  const game = match && findGame(games, match);
  const dropIn = game && dropInOf(game);
  if (!match || !member || !game || !dropIn) return room;
  const keys = stored.people.filter(({ id }) => match.people.includes(id)).map(({ key }) => key);
  const hasItsPeople = ({ heldMatch, seats }: Table): boolean =>
    (heldMatch?.people ?? seats.map((player) => player?.id ?? 0)).some((id) => keys.includes(keysIn(room)(id) ?? ''));
  const old = room.tables.find((table) => table.game === game.id && (table.id === match.table || hasItsPeople(table)));
  const isNewer = (old?.heldMatch?.rounds ?? Infinity) < match.rounds;
  const isWanted = room.term === 0 || (match.rounds > 0 && stored.firstTerm !== room.firstTerm);
  const isUnknown = !old && isWanted && member.table === null && room.tables.length < MAX_TABLES;
  const settings = v.safeParse(game.settingsSchema, match.settings);
  if (!(isNewer || isUnknown) || !settings.success) return room;

  // A carry names players by id, and only its game can look inside it.
  const carry = v.safeParse(dropIn.carrySchema, match.people.every((id) => ids.idOf(id) === id) ? match.carry : null);
  const heldMatch = {
    carry: carry.success ? carry.output : null,
    rounds: match.rounds,
    people: match.people.map(ids.idOf),
  };
  const totals = match.totals.slice(0, MAX_TOTALS).flatMap(({ id, ...total }) => {
    const person = stored.people.find((other) => other.id === id);
    return person ? { player: { id: ids.idOf(id), name: person.name, bot: null }, ...total } : [];
  });
  const held = { settings: settings.output, totals, heldMatch };
  if (old) return withTable(room, { ...old, ...held });
  const table = reseat(
    { ...blankTable(game, freeTableId(room, match.table)), ...held, opener: member.id },
    0,
    playerOf(member),
  );
  const opened = { ...room, tables: [...room.tables, table], nextTableId: table.id + 1 };
  const start = (seated: Room): Room => (tableById(seated, table.id) ? nextRound(games, seated, table) : room);
  return takeInputs(isolateFaults(withMember(opened, member.id, { table: table.id }), start)).room;
}

/**
 * Whether a stored room's results may be taken. Those of the losing part of a split may not, nor a player's that count
 * the end of their own game while it goes on here: they may have claimed it alone. Anyone else who saw it end is
 * believed, as they would have been before it was resumed, and the game is then not scored again.
 */
function resultsStand(before: Room, merged: Room, { stored, holder }: Offer): boolean {
  if (before.term === 0) return true;
  const listed = readRecentGames(stored).map(({ key }) => key);
  const hasEndedThere = (table: Table): boolean =>
    stored.endedRounds.includes(table.roundId) || listed.includes(roundKey(table));
  const goesOn = ({ phase, conflict, roundId }: Table): boolean =>
    phase === 'playing' && !conflict && !before.endedRounds.includes(roundId);
  const isHolders = ({ starters, lineup }: Table): boolean =>
    [...starters, ...lineup.flatMap((player) => player?.id ?? [])].map(keysIn(merged)).includes(holder);
  const isDisputed = (table: Table): boolean => goesOn(table) && hasEndedThere(table) && isHolders(table);
  return stored.firstTerm !== before.firstTerm && !merged.tables.some(isDisputed);
}

/** `holder` is the key of the member who stored it. The copy is the same object if there is no gain. */
export function mergeStored(games: Games, verifier: Signer, before: Copy, stored: StoredRoom, holder: string): Merged {
  const ids = new IdMap(before.room, stored);
  const offer = { games, verifier, stored, holder, ids };
  const matched = { ...before, room: mergeMatch(before.room, offer) };
  const { copy, damaged } = mergeGames(matched, offer);

  const isOverruled = !resultsStand(before.room, copy.room, offer);
  const merged = mergeName(isOverruled ? copy.room : mergeResults(copy.room, offer), stored);
  if (merged === before.room) return { copy: before, gain: null, damaged };

  const ended = new Set([...merged.endedRounds, ...(isOverruled ? [] : stored.endedRounds)]);
  const room = ids.remember({ ...merged, endedRounds: [...ended].slice(-MAX_ENDED_ROUNDS) });
  const scores = scoresAmong(room.scores, new Set(peopleOf(room).map(({ id }) => id)));
  return { copy: { room: { ...room, scores }, logs: copy.logs }, gain: copy === matched ? 'other' : 'game', damaged };
}
