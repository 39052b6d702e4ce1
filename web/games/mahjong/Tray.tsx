import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { claimFor, turnFor } from '../../../core/games/mahjong/bot/bot.ts';
import type { Decision } from '../../../core/games/mahjong/hand.ts';
import { callsOf, type Sight } from '../../../core/games/mahjong/legal.ts';
import { PASS } from '../../../core/games/mahjong/moves.ts';
import { at } from '../../../core/games/mahjong/seats.ts';
import { type Tile, tilesOf } from '../../../core/games/mahjong/tiles.ts';
import { Countdown } from './Countdown.tsx';
import { hintFor } from './hints.ts';
import { OwnHand } from './OwnHand.tsx';
import { Concealed } from './Place.tsx';
import { aids } from './preferences.ts';
import { arranged, hasJustDrawn, type MahjongHandle, type Scene } from './scene.ts';
import { pointedAt, TileArt, TileRow } from './Tile.tsx';
import { CALL_NAMES, keeperWarning, tileName, tileNames } from './words.ts';
import './tray.css';

type Call = Exclude<Decision, { type: 'discard' }>;

interface Props {
  readonly handle: MahjongHandle;
  readonly scene: Scene;
}

function promptOf({ state: { stage, hand, keeper, sitters }, names, me }: Scene, deciding: boolean): string {
  const { phase } = hand;
  if (stage.kind === 'result') return '';
  if (deciding && phase.kind === 'claims') {
    const how = phase.source === 'robbed' ? 'makes a kong of' : 'discards';
    return `${names[phase.seat]} ${how} ${tileName(phase.tile)}`;
  }
  if (deciding) return 'Discard a tile';
  if (at(sitters, keeper).is === 'away') return `Waiting for ${names[keeper]}, who keeps the wall…`;
  const called = phase.kind === 'claims' && me !== null ? phase.answers[me]?.decision.type : undefined;
  if (called && called !== 'pass') return `You called a ${called}. Waiting for the others…`;
  if (stage.kind === 'shuffle') return 'Shuffling…';
  if (phase.kind === 'ended') return 'Checking the hand…';
  return phase.kind === 'turn' && phase.seat !== me ? `${names[phase.seat]} to play` : '';
}

function HintLine({ sight, discard }: { readonly sight: Sight; readonly discard: Tile | null }): VNode {
  const { waits, words } = hintFor(sight, discard);
  return (
    <p class="mj-hint">
      {waits.length > 0 && (discard === null ? 'Waiting for' : `Without ${tileName(discard)} you wait for`)}
      {waits.map(({ tile, left, wins }) => (
        <span key={tile} class="mj-wait" data-wins={wins}>
          <TileRow class="" label="Wait" tiles={[tile]} />
          {left} left{wins === 'always' || words ? '' : wins === 'never' ? ', too few faan' : ', self-drawn'}
        </span>
      ))}
      {words && <span>{words}</span>}
    </p>
  );
}

function CallButton({ call, suggested, onPress }: { call: Call; suggested: boolean; onPress: () => void }): VNode {
  const tiles = 'tile' in call ? tilesOf({ kind: call.type, tile: call.tile }) : [];
  return (
    <button
      type="button"
      class={call.type === 'win' ? 'mj-offer primary' : 'mj-offer'}
      title={[tileNames(tiles), suggested && 'suggested'].filter(Boolean).join('; ') || undefined}
      data-suggested={suggested || undefined}
      onClick={onPress}
    >
      {CALL_NAMES[call.type]}
      {tiles.length > 0 && (
        <span class="mj-row">
          {(call.type === 'chow' ? tiles : tiles.slice(0, 1)).map((tile) => (
            <TileArt key={tile} tile={tile} />
          ))}
        </span>
      )}
    </button>
  );
}

/** The near edge of the table: what is asked of the player, the calls that they may make, and their tiles. */
export function Tray({ handle, scene }: Props): VNode {
  const { state, sight, me, names } = scene;
  const { phase, log } = state.hand;
  const playing = state.stage.kind === 'play';
  const deciding = playing && handle.mustMove.value ? sight : null;
  const { hints } = aids.value;
  const advice = useMemo(() => {
    if (!deciding || !hints) return null;
    return deciding.hand.phase.kind === 'claims' ? claimFor(deciding) : turnFor(deciding, 'hard', 0);
  }, [deciding, hints]);

  const calls = deciding ? [...callsOf(deciding), ...(phase.kind === 'claims' ? [PASS] : [])] : [];
  const discarding = deciding !== null && phase.kind === 'turn';
  const suggested = advice?.type === 'discard' ? advice.tile : null;
  const pending = handle.pending.value;
  const leaving = pending?.type === 'discard' ? pending.tile : null;
  const justDrawn = me !== null && hasJustDrawn(state, me);
  // Once for each game, until the first tiles are on the table.
  const warns = !handle.isReplay && state.dealNumber === 0 && log.filter(({ act }) => act === 'discard').length < 4;

  return (
    <div
      class="mj-tray"
      data-idle={me === null || state.stage.kind === 'result' || undefined}
      data-deciding={deciding !== null || undefined}
      data-claims={(deciding && phase.kind === 'claims') || undefined}
    >
      <div class="mj-ask">
        <div class="mj-words">
          <p class="mj-prompt">
            {deciding && <Countdown handle={handle} />}
            {promptOf(scene, deciding !== null)}
          </p>
          {hints && playing && sight && sight.tiles.length > 0 && (
            <HintLine sight={sight} discard={discarding ? (pointedAt.value ?? suggested) : leaving} />
          )}
        </div>
        <div class="mj-calls">
          {calls.map(
            (call) =>
              call.type !== 'discard' && (
                <CallButton
                  key={JSON.stringify(call)}
                  call={call}
                  suggested={JSON.stringify(call) === JSON.stringify(advice)}
                  onPress={() => handle.play(call)}
                />
              ),
          )}
        </div>
        {warns && calls.length === 0 && <p class="mj-warning">{keeperWarning(at(names, state.keeper))}</p>}
      </div>
      {sight ? (
        <OwnHand
          tiles={arranged(sight.tiles, justDrawn)}
          justDrawn={justDrawn}
          suggested={suggested}
          leaving={leaving}
          onDiscard={discarding ? (tile) => handle.play({ type: 'discard', tile }) : null}
        />
      ) : (
        <section aria-label={`Tiles of ${names[me ?? 0]}`}>
          <Concealed scene={scene} seat={me ?? 0} />
        </section>
      )}
    </div>
  );
}
