import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FAAN, isLimitHand } from '../../../core/games/mahjong/faan.ts';
import { type Win, windOf } from '../../../core/games/mahjong/hand.ts';
import { awaitedBetweenHands } from '../../../core/games/mahjong/match.ts';
import { at, SEATS, seatAfter } from '../../../core/games/mahjong/seats.ts';
import type { Result, Stage } from '../../../core/games/mahjong/state.ts';
import { signed, WIND_NAMES } from '../../../core/games/mahjong/words.ts';
import { Countdown } from './Countdown.tsx';
import { arranged, type MahjongHandle, type Scene } from './scene.ts';
import { MeldRow, TileRow } from './Tile.tsx';
import { FAULT_WORDS, PATTERN_NAMES } from './words.ts';
import './sheet.css';

type Won = Extract<Result, { kind: 'won' }>;

function headline({ names }: Scene, result: Result, win: Win | null): string {
  if (result.kind === 'void') return 'This hand is void';
  if (result.kind === 'drawn' || !win) return 'A drawn hand: the wall is empty';
  const from = win.claimed && `${names[win.claimed.from]}’s`;
  const how = !from ? 'self-drawn' : win.source === 'robbed' ? `robbing ${from} kong` : `on ${from} discard`;
  return `${names[win.seat]} wins with ${result.faan} faan, ${how}`;
}

function WinningTiles({ scene: { state, concealed }, win }: { readonly scene: Scene; readonly win: Win }): VNode {
  const { melds, flowers } = at(state.hand.places, win.seat);
  const tiles = [...(concealed[win.seat] ?? []), ...(win.claimed ? [win.claimed.tile] : [])];
  return (
    <div class="mj-winning">
      {melds.map((meld, index) => (
        <MeldRow key={index} meld={meld} />
      ))}
      <TileRow class="mj-drawn" label="Winning tiles" tiles={arranged(tiles, true)} mark="won" />
      {flowers.length > 0 && <TileRow class="mj-flowers" label="Flowers" tiles={flowers} />}
    </div>
  );
}

function FaanTable({ won: { patterns, faan }, limit }: { readonly won: Won; readonly limit: number }): VNode {
  return (
    <table aria-label="Faan">
      <tbody>
        {patterns.map((pattern) => (
          <tr key={pattern}>
            <th scope="row">{PATTERN_NAMES[pattern]}</th>
            <td>{isLimitHand(pattern) ? 'limit' : FAAN[pattern]}</td>
          </tr>
        ))}
        <tr class="mj-total">
          <th scope="row">{faan === limit ? 'Faan, at the limit' : faan === 0 ? 'Faan: a chicken hand' : 'Faan'}</th>
          <td>{faan}</td>
        </tr>
      </tbody>
    </table>
  );
}

function Payments({ scene, won }: { readonly scene: Scene; readonly won: Won | null }): VNode {
  const { state, names, me } = scene;
  return (
    <table aria-label="Payments">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Pays the winner</th>
          <th scope="col">Balance</th>
        </tr>
      </thead>
      <tbody>
        {SEATS.map((wind) => seatAfter(state.hand.dealer, wind)).map((seat) => {
          const payment = won?.payments[seat] ?? 0;
          return (
            <tr key={seat} data-own={seat === me || undefined} data-gains={payment > 0 || undefined}>
              <th scope="row">
                <small>{WIND_NAMES[windOf(state.hand, seat)]}</small> {names[seat]}
              </th>
              <td>{payment > 0 ? `gets ${payment}` : Math.abs(payment)}</td>
              <td>{signed(at(state.balances, seat))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface Props {
  readonly handle: MahjongHandle;
  readonly scene: Scene;
  readonly stage: Extract<Stage, { kind: 'result' }>;
}

/** The score of one hand. It folds away, to show the table with every hand face up. */
export function Sheet({ handle, scene, stage: { result, last } }: Props): VNode {
  const { state, names } = scene;
  const [folded, setFolded] = useState(false);
  const won = result.kind === 'won' ? result : null;
  const win = won && state.hand.phase.kind === 'ended' ? state.hand.phase.win : null;
  // The page has its own "Result" for a whole game and for a replay.
  const goesOn = !last && !handle.isReplay && handle.table.value.phase === 'playing';
  const awaited = awaitedBetweenHands(state).map((seat) => names[seat]);
  return (
    <section class="mj-sheet" aria-label="Score sheet" data-folded={folded || undefined}>
      <div class="mj-score" {...(goesOn && { role: 'status', 'aria-label': 'Result' })}>
        <h2 class={folded ? 'visually-hidden' : undefined}>{headline(scene, result, win)}</h2>
        {!folded && (
          <>
            {result.kind === 'void' && (
              <p role="alert" class="alert">
                {scene.met.get(result.fault.player) ?? 'An earlier player'} {FAULT_WORDS[result.fault.what]} Nobody
                pays, and the hand is dealt again.
              </p>
            )}
            {win && <WinningTiles scene={scene} win={win} />}
            <div class="mj-sums">
              {won && <FaanTable won={won} limit={state.settings.limit} />}
              <Payments scene={scene} won={won} />
            </div>
          </>
        )}
      </div>
      <div class="mj-onward">
        <button type="button" onClick={() => setFolded(!folded)}>
          {folded ? 'Show the score' : 'Show the table'}
        </button>
        {goesOn &&
          (handle.mustMove.value ? (
            <>
              <Countdown handle={handle} />
              <button type="button" class="primary" onClick={() => handle.play({ type: 'ready' })}>
                Next hand
              </button>
            </>
          ) : (
            <p class="hint">Waiting for {awaited.join(', ')}</p>
          ))}
      </div>
    </section>
  );
}
