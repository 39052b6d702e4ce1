import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { SEATS } from '../../../core/games/mahjong/seats.ts';
import { Commentary } from './Commentary.tsx';
import { useFollowingFocus } from './focus.ts';
import { Help } from './Help.tsx';
import { Hub } from './Hub.tsx';
import { Place } from './Place.tsx';
import { Sheet } from './Sheet.tsx';
import { type MahjongHandle, sceneOf } from './scene.ts';
import { useSounds } from './sounds.ts';
import { Tools } from './Tools.tsx';
import { Tray } from './Tray.tsx';
import './screen.css';

/** With fewer tiles than this in the wall, those on the table may not fit an upright phone at full size. */
const CROWDED_BELOW_TILES = 32;

export function Screen({ handle }: { readonly handle: MahjongHandle }): VNode {
  const scene = useMemo(() => {
    const met = new Map<number, string>();
    return computed(() => sceneOf(handle, met));
  }, [handle]).value;
  const { stage, turn, hand } = scene.state;
  const table = useRef<HTMLDivElement>(null);
  const [helping, setHelping] = useState(false);
  useSounds(scene);
  useFollowingFocus(table, handle.mustMove.value ? turn : null);
  return (
    <div class="mj" ref={table}>
      <div class="mj-layout" data-crowded={hand.wall < CROWDED_BELOW_TILES || undefined}>
        <div class="mj-table">
          <Tools scene={scene} onHelp={() => setHelping(true)} />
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
