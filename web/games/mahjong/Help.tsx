import type { VNode } from 'preact';
import { FAAN, type Faan, LIMIT_HANDS } from '../../../core/games/mahjong/faan.ts';
import { at } from '../../../core/games/mahjong/seats.ts';
import { copies, EAST, RED_DRAGON, span } from '../../../core/games/mahjong/tiles.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Scene } from './scene.ts';
import { TileRow } from './Tile.tsx';
import { keeperWarning, PATTERN_NAMES } from './words.ts';
import './help.css';

const EXAMPLES = [
  { name: 'Chow', tiles: span(11, 14), words: 'three in a row in one suit' },
  { name: 'Pung', tiles: copies(RED_DRAGON, 3), words: 'three alike' },
  { name: 'Kong', tiles: copies(22, 4), words: 'four alike; you draw again' },
  { name: 'Pair', tiles: copies(EAST, 2), words: 'two alike' },
];

export function Help({
  scene: { state, names },
  onClose,
}: {
  readonly scene: Scene;
  readonly onClose: () => void;
}): VNode {
  const { minFaan, limit } = state.settings;
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="mj-help">
        <p>
          On your turn you draw a tile and discard one. Be the first to hold <b>four sets and a pair</b>.
        </p>
        <ul>
          {EXAMPLES.map(({ name, tiles, words }) => (
            <li key={name}>
              <TileRow class="" label="Example" tiles={tiles} />
              <span>
                <b>{name}</b>: {words}
              </span>
            </li>
          ))}
        </ul>
        <p>
          You may claim a discard for a pung, a kong or a win, and for a chow if it comes from your left. Buttons appear
          when you can. Flowers are set aside and replaced for you.
        </p>
        <p>
          Patterns score <b>faan</b>, and here a win needs <b>{minFaan}</b>. The simplest ways to 3 are <b>all pungs</b>
          , or a <b>half flush</b>: one suit with winds and dragons. With “Hints” on, a yellow dot marks a sound move.
        </p>
        <p>Arrow keys move along your hand, and Enter discards.</p>
        <details>
          <summary>Every faan</summary>
          <dl>
            {(Object.keys(FAAN) as Faan[]).map((name) => (
              <div key={name}>
                <dt>{PATTERN_NAMES[name]}</dt>
                <dd>{FAAN[name]}</dd>
              </div>
            ))}
          </dl>
          <p>
            The limit, {limit} faan: {LIMIT_HANDS.map((name) => PATTERN_NAMES[name]).join(', ')}.
          </p>
        </details>
        <p class="hint">
          {keeperWarning(at(names, state.keeper))} It cannot stack the wall against another person, and every browser
          checks the whole hand afterwards.
        </p>
      </div>
    </Dialog>
  );
}
