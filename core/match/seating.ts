import type { Game } from '../game.ts';
import type { Move } from '../room/moves.ts';
import { type PlayerId, type Room, seatOf } from '../room/state.ts';
import { dropInOf, takenSeats } from '../room/table.ts';

/**
 * This member's next move towards a running game in a new room, with nobody pressing anything: against bots if it is
 * alone there, or else with its partner. The room's creator opens and starts the table. Null while it must wait.
 */
export function moveTowardsGame(game: Game, room: Room, me: PlayerId): Move | null {
  const isCreator = room.members[0]?.id === me;
  const [table] = room.tables;
  if (!table) return isCreator ? { type: 'open-table', game: game.id, settings: null } : null;
  if (seatOf(table, me) === null) return { type: 'sit', table: table.id };
  if (!isCreator || dropInOf(game) || table.phase !== 'waiting') return null;
  if (takenSeats(table.seats).length > 1) return { type: 'start', table: table.id };
  return room.members.length === 1 ? { type: 'add-bot', table: table.id, level: 'normal' } : null;
}
