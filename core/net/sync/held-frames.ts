/** What the host and a guest agree on when frames are held back through the relay. See `docs/fallback.md`. */
import type { Games } from '../../game.ts';
import type { Frame } from '../../room/moves.ts';
import type { Room, Table } from '../../room/state.ts';
import { runsInRealTime } from '../../room/step.ts';

/** The host holds back up to this many frames, and the guest extrapolates as far. */
export const MAX_HELD_FRAMES = 2;

/** Whether the frame only stepped the real-time tables, as a guest can by itself. A deadline changes more, with no entry. */
export function isPredictable(games: Games, before: Room, frame: Frame, after: Room): boolean {
  const isStepped = (table: Table, at: number): boolean => {
    const was = before.tables[at];
    return was?.round === table.round && runsInRealTime(games, was) && runsInRealTime(games, table);
  };
  return (
    frame.entries.length === 0 &&
    after.members === before.members &&
    after.tables.length === before.tables.length &&
    after.tables.some(isStepped) &&
    after.tables.every((table, at) => table === before.tables[at] || isStepped(table, at))
  );
}
