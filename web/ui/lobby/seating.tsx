/** Ways to a seat, which the lobby and a table's frame both offer. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { BOT_LEVELS, type BotLevel } from '../../../core/game.ts';
import { games } from '../../../core/games/registry.ts';
import type { Move } from '../../../core/room/moves.ts';
import { seatOf, type Table } from '../../../core/room/state.ts';
import { dropInOf, gameAt } from '../../../core/room/table.ts';
import { Offer } from '../room/Offer.tsx';
import type { TableProps } from '../room/visit.ts';

const botLevel = signal<BotLevel>('normal');

/** Whether someone who sat down now would play, and neither be refused nor have to queue. */
export function hasSeatFree(table: Table): boolean {
  if (!dropInOf(gameAt(games, table))) return table.phase !== 'playing' && table.seats.includes(null);
  return table.seats.filter((player) => player?.bot !== null).length > table.queue.length;
}

export function Sit({ visit, table }: TableProps): VNode | null {
  const { id } = visit.me.value;
  if (seatOf(table, id) !== null || table.queue.includes(id)) return null;
  return (
    <Offer visit={visit} move={{ type: 'sit', table: table.id }} class={hasSeatFree(table) ? 'primary' : undefined}>
      Sit
    </Offer>
  );
}

export function AddBot({ visit, table }: TableProps): VNode | null {
  const move: Move = { type: 'add-bot', table: table.id, level: botLevel.value };
  if (visit.refusal(move) !== null) return null;
  return (
    <span class="add-bot">
      <button type="button" onClick={() => visit.session.move(move)}>
        Add bot
      </button>
      <select
        aria-label="Bot level"
        value={botLevel.value}
        onChange={(event) => {
          botLevel.value = BOT_LEVELS[event.currentTarget.selectedIndex] ?? botLevel.value;
        }}
      >
        {BOT_LEVELS.map((level) => (
          <option key={level}>{level}</option>
        ))}
      </select>
    </span>
  );
}

/** For someone who finds a table full: a seat at another of the same game, which is opened if there is none. */
export function SecondTable({ visit, table, class: look }: TableProps & { readonly class?: string }): VNode | null {
  const { id } = visit.me.value;
  const own = visit.table.value;
  if (hasSeatFree(table) || (own?.game === table.game && seatOf(own, id) !== null)) return null;
  const { game, settings, clock } = table;
  const other = visit.room.value.tables.find((each) => each.game === game && hasSeatFree(each));
  const move: Move = other ? { type: 'sit', table: other.id } : { type: 'open-table', game, settings, clock };
  return (
    <Offer visit={visit} move={move} class={look}>
      {other ? 'Join' : 'Open'} another table
    </Offer>
  );
}
