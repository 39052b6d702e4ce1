import { games } from '../../../core/games/registry.ts';
import type { Move } from '../../../core/room/moves.ts';
import { type Member, type Room, seatOf, type Table, tableById } from '../../../core/room/state.ts';
import { dropInOf, gameAt } from '../../../core/room/table.ts';

/** Whether someone who sat down now would play, and neither be refused nor have to queue. */
export function hasSeatFree(table: Table): boolean {
  if (!dropInOf(gameAt(games, table))) return table.phase !== 'playing' && table.seats.includes(null);
  return table.seats.filter((player) => player?.bot !== null).length > table.queue.length;
}

/** For someone who finds a table full: a seat at another of the same game, which is opened if there is none. */
export function wayToAnotherTable(room: Room, member: Member, table: Table): Move | null {
  const { game, settings, clock } = table;
  const own = tableById(room, member.table);
  if (hasSeatFree(table) || (own?.game === game && seatOf(own, member.id) !== null)) return null;
  const other = room.tables.find((each) => each.game === game && hasSeatFree(each));
  return other ? { type: 'sit', table: other.id } : { type: 'open-table', game, settings, clock };
}
