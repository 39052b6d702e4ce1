import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useChunk } from '../chunks.ts';
import { Dialog } from '../Dialog.tsx';
import { Icon } from '../Icon.tsx';
import type { OpenTable } from './TableArea.tsx';

function SettingsForm({ handle, loadView }: OpenTable): VNode {
  const view = useChunk(loadView);
  const [settings, setSettings] = useState(handle.table.peek().settings);
  const mayConfigure = handle.mayConfigure.value;
  return (
    <form class="stack" method="dialog" onSubmit={() => handle.configure(settings)}>
      <fieldset class="settings-fields" disabled={!mayConfigure}>
        {view && <view.SettingsFields settings={settings} onChange={setSettings} />}
      </fieldset>
      {mayConfigure ? (
        <button type="submit" class="primary">
          Use from the next round
        </button>
      ) : (
        <p class="hint">Only the room’s owner can change these.</p>
      )}
    </form>
  );
}

export function Settings({ table }: { readonly table: OpenTable }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="settings" /> Settings
      </button>
      {open && (
        <Dialog title="Next round" onClose={() => setOpen(false)}>
          <SettingsForm {...table} />
        </Dialog>
      )}
    </>
  );
}
