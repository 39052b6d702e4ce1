import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { SEATS } from '../../../core/games/mahjong/seats.ts';
import { useFollowingFocus } from './focus.ts';
import { Help } from './Help.tsx';
import { Hub } from './Hub.tsx';
import { Place } from './Place.tsx';
import { aids, toggleAid } from './preferences.ts';
import { Sheet } from './Sheet.tsx';
import { hasJustDrawn, type MahjongHandle, type Scene, sceneOf } from './scene.ts';
import { useSounds } from './sounds.ts';
import { Tray } from './Tray.tsx';
import { entryWords, tileNames } from './words.ts';
import './screen.css';

/** About one round of the table. */
const SPOKEN_ENTRIES = 10;

/** Tells a screen reader what the eye sees happen. */
function Commentary({ scene: { state, names, sight } }: { readonly scene: Scene }): VNode {
  const lines = state.hand.log.map((entry, index) => ({ index, words: entryWords(entry, names) }));
  const drawn = sight && hasJustDrawn(state, sight.seat) && sight.tiles.slice(-1);
  return (
    <div class="visually-hidden" role="log" aria-label="Play">
      {lines.slice(-SPOKEN_ENTRIES).map(({ index, words }) => words && <p key={index}>{words}</p>)}
      {drawn && <p key={`drawn ${lines.length}`}>You draw {tileNames(drawn)}.</p>}
    </div>
  );
}

export function Screen({ handle }: { readonly handle: MahjongHandle }): VNode {
  const scene = useMemo(() => {
    const met = new Map<number, string>();
    return computed(() => sceneOf(handle, met));
  }, [handle]).value;
  const { stage, turn, settings } = scene.state;
  const table = useRef<HTMLDivElement>(null);
  const [helping, setHelping] = useState(false);
  useSounds(scene);
  useFollowingFocus(table, handle.mustMove.value ? turn : null);
  return (
    <div class="mj" ref={table}>
      <div class="mj-layout">
        <div class="mj-table">
          <div class="mj-tools">
            <p>{settings.minFaan} faan to win</p>
            <button type="button" aria-pressed={aids.value.labels} onClick={() => toggleAid('labels')}>
              Labels
            </button>
            {scene.me !== null && (
              <button type="button" aria-pressed={aids.value.hints} onClick={() => toggleAid('hints')}>
                Hints
              </button>
            )}
            <button type="button" onClick={() => setHelping(true)}>
              How to play
            </button>
          </div>
          <Hub scene={scene} />
          {SEATS.map((seat) => (
            <Place key={seat} scene={scene} seat={seat} />
          ))}
        </div>
        <Tray handle={handle} scene={scene} />
        {stage.kind === 'result' && <Sheet key={scene.state.dealNumber} handle={handle} scene={scene} stage={stage} />}
      </div>
      {helping && <Help scene={scene} onClose={() => setHelping(false)} />}
      <Commentary scene={scene} />
    </div>
  );
}
