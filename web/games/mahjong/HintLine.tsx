import type { VNode } from 'preact';
import type { Sight } from '../../../core/games/mahjong/sight.ts';
import type { Tile } from '../../../core/games/mahjong/tiles.ts';
import { hintFor, type Wait } from './hints.ts';
import { TileRow } from './Tile.tsx';
import { tileName } from './words.ts';

const CAVEATS: Record<Wait['wins'], string> = { always: '', 'self-drawn': ', self-drawn', never: ', too few faan' };

interface Props {
  readonly sight: Sight;
  /** The tile that the player is thinking of throwing. */
  readonly discard: Tile | null;
}

export function HintLine({ sight, discard }: Props): VNode {
  const { waits, words } = hintFor(sight, discard);
  return (
    <p class="mj-hint">
      {waits.length > 0 && (discard === null ? 'Waiting for' : `Without ${tileName(discard)} you wait for`)}
      {waits.map(({ tile, left, wins }) => (
        <span key={tile} class="mj-wait" data-wins={wins}>
          <TileRow label="Wait" tiles={[tile]} />
          {left} left{words ? '' : CAVEATS[wins]}
        </span>
      ))}
      {words && <span>{words}</span>}
    </p>
  );
}
