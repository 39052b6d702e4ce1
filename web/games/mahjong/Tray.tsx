import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { claimFor, turnFor } from '../../../core/games/mahjong/bot/bot.ts';
import { PASS } from '../../../core/games/mahjong/hand.ts';
import { tilesFor } from '../../../core/games/mahjong/legal.ts';
import { at } from '../../../core/games/mahjong/seats.ts';
import { callsOf } from '../../../core/games/mahjong/sight.ts';
import { Calls } from './Calls.tsx';
import { Countdown } from './Countdown.tsx';
import { HintLine } from './HintLine.tsx';
import { OwnHand } from './OwnHand.tsx';
import { Concealed } from './Place.tsx';
import { aids } from './preferences.ts';
import { promptOf } from './prompt.ts';
import { arranged, hasJustDrawn, isFirstGoRound, type MahjongHandle, type Scene } from './scene.ts';
import { pointedAt } from './Tile.tsx';
import { keeperWarning } from './words.ts';
import './tray.css';

interface Props {
  readonly handle: MahjongHandle;
  readonly scene: Scene;
}

/** The near edge of the table: what is asked of the player, the calls that they may make, and their tiles. */
export function Tray({ handle, scene }: Props): VNode {
  const { state, sight, me, names } = scene;
  const { phase } = state.hand;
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
  const warns = !handle.isReplay && isFirstGoRound(state);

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
        <Calls
          calls={calls}
          offered={phase.kind === 'claims' ? phase.tile : null}
          advice={advice}
          onCall={(call) => handle.play(call)}
        />
        {warns && calls.length === 0 && <p class="mj-warning">{keeperWarning(at(names, state.keeper))}</p>}
      </div>
      {sight ? (
        <OwnHand
          tiles={arranged(sight.tiles, justDrawn)}
          justDrawn={justDrawn}
          suggested={suggested}
          usable={calls.map((call) => tilesFor(state.hand, sight.seat, call))}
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
