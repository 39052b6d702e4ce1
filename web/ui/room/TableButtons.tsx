import type { VNode } from 'preact';
import { DialogButton } from '../DialogButton.tsx';
import { Icon } from '../Icon.tsx';
import { GraveButton } from '../table/GraveButton.tsx';
import { TableSettings } from './Settings.tsx';
import type { VisitProps } from './visit.ts';

export function SettingsButton({ visit }: VisitProps): VNode | null {
  const table = visit.table.value;
  if (!table) return null;
  return (
    <DialogButton key={table.id} dialog={(close) => <TableSettings visit={visit} table={table} onClose={close} />}>
      <Icon name="settings" /> Settings
    </DialogButton>
  );
}

export function LeaveTable({ visit }: VisitProps): VNode {
  const table = visit.table.value;
  const leave = (): void => visit.session.move({ type: 'leave-table' });
  const label = (
    <>
      <Icon name="lobby" /> Leave table
    </>
  );
  const wouldForfeit = table && visit.refusal({ type: 'resign', table: table.id }) === null;
  return wouldForfeit ? (
    <GraveButton warning="Leaving gives up the game. Press again to keep playing." act={leave}>
      {label}
    </GraveButton>
  ) : (
    <button type="button" disabled={!table} onClick={leave}>
      {label}
    </button>
  );
}
