import type { VNode } from 'preact';
import type { BattleshipSettings } from '../../../core/games/battleship/state.ts';

const RULES = [
  ['apart', 'Ships may not touch'],
  ['shootAgain', 'A hit earns another shot'],
] as const;

interface Props {
  readonly settings: BattleshipSettings;
  readonly onChange: (next: BattleshipSettings) => void;
}

export function SettingsFields({ settings, onChange }: Props): VNode {
  return (
    <div class="battleship-settings">
      {RULES.map(([rule, label]) => (
        <label key={rule}>
          <input
            type="checkbox"
            checked={settings[rule]}
            onChange={() => onChange({ ...settings, [rule]: !settings[rule] })}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
