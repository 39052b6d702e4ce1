import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { games } from '../../../core/games/registry.ts';
import { required } from '../../../core/required.ts';
import { memberById, tableById } from '../../../core/room/state.ts';
import { tableHandle } from '../../games/handle.ts';
import { MAIN_GAME, views } from '../../games/registry.ts';
import type { GameView, TableHandle } from '../../games/view.ts';
import type { Session } from '../../net/session.ts';
import { useChunk } from '../chunks.ts';

const REFUSAL_SHOWN_MS = 5000;

/** The started game that this member sits at or watches. */
export interface OpenTable {
  readonly id: number;
  readonly handle: TableHandle;
  readonly loadView: () => Promise<GameView>;
}

export function useOpenTable(session: Session): OpenTable | null {
  const id = useComputed(() => {
    const room = session.room.value;
    const me = session.me.value;
    const table = room && me !== null ? tableById(room, memberById(room, me)?.table ?? null) : undefined;
    return table && table.state !== null ? table.id : null;
  });
  return useComputed(() => {
    if (id.value === null) return null;
    const { game } = required(tableById(required(session.room.peek(), 'a room'), id.value), 'a table');
    return {
      id: id.value,
      handle: tableHandle(session, games, id.value),
      loadView: required(views.get(game), `a view of ${game}`),
    };
  }).value;
}

function Game({ handle, loadView }: OpenTable): VNode {
  const view = useChunk(loadView);
  const [failure, retry] = useErrorBoundary((error) => reportError(error));
  if (failure)
    return (
      <div class="table-notice">
        <p role="alert">The game’s screen failed, but you are still in the room.</p>
        <button type="button" class="primary" onClick={retry}>
          Show it again
        </button>
      </div>
    );
  return view ? <view.Screen handle={handle} /> : <p class="table-notice">Putting to sea…</p>;
}

/** For a member who is at no table. */
function Ashore({ session }: { readonly session: Session }): VNode {
  const [asked, setAsked] = useState(false);
  const sail = (): void => {
    const table = session.room.value?.tables.find(({ game }) => game === MAIN_GAME);
    session.move(table ? { type: 'sit', table: table.id } : { type: 'open-table', game: MAIN_GAME, settings: null });
    setAsked(true);
  };
  return (
    <div class="table-notice">
      <p>{asked ? 'Putting to sea…' : 'You are ashore.'}</p>
      <button type="button" class="primary" onClick={sail}>
        Go to sea
      </button>
    </div>
  );
}

/** Chat shows its own refusals, and a refused turn of the helm is overtaken by the next step. */
function Refusal({ session }: { readonly session: Session }): VNode | null {
  const reason = useSignal<string | null>(null);
  useSignalEffect(() => {
    const refusal = session.refusal.value;
    reason.value = refusal && refusal.move.type !== 'say' && refusal.move.type !== 'play' ? refusal.reason : null;
    const timer = setTimeout(() => {
      reason.value = null;
    }, REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  });
  if (reason.value === null) return null;
  return (
    <p class="alert banner" role="alert">
      {reason.value}
    </p>
  );
}

export function TableArea({ session, table }: { readonly session: Session; readonly table: OpenTable | null }): VNode {
  return (
    <main class="table-area">
      {table ? <Game key={table.id} {...table} /> : <Ashore session={session} />}
      <Refusal session={session} />
    </main>
  );
}
