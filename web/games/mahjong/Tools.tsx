import type { VNode } from 'preact';
import { aids, toggleAid } from './preferences.ts';
import type { Scene } from './scene.ts';
import './tools.css';

interface Props {
  readonly scene: Scene;
  readonly onHelp: () => void;
}

export function Tools({ scene: { state, me }, onHelp }: Props): VNode {
  return (
    <div class="mj-tools">
      <p>{state.settings.minFaan} faan to win</p>
      <button type="button" aria-pressed={aids.value.labels} onClick={() => toggleAid('labels')}>
        Labels
      </button>
      {me !== null && (
        <button type="button" aria-pressed={aids.value.hints} onClick={() => toggleAid('hints')}>
          Hints
        </button>
      )}
      <button type="button" onClick={onHelp}>
        How to play
      </button>
    </div>
  );
}
