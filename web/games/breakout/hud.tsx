import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Seat } from '../../../core/game.ts';
import { scoreOf } from '../../../core/games/breakout/court.ts';
import { isOver, outcome } from '../../../core/games/breakout/rules.ts';
import { clockText, isolated } from '../../ui/room/words.ts';
import { type BreakoutHandle, nearSeat } from './handle.ts';
import { LAYOUT_NAMES, secondsLeft, wholeSeconds } from './words.ts';

const URGENT_SECONDS = 10;

interface Props {
  readonly handle: BreakoutHandle;
}

/** Like the clock, it can be looked up by a screen reader, but does not speak each time it changes. */
export function Score({ handle, seat }: Props & { readonly seat: Seat }): VNode {
  const score = useComputed(() => scoreOf(handle.state.value.court, seat)).value;
  const name = useComputed(() => handle.players.value[seat]?.name ?? 'Nobody').value;
  const isMine = seat === handle.mySeat.value;
  return (
    <div class="breakout-panel breakout-score" data-near={seat === nearSeat(handle)}>
      <bdi aria-hidden="true">{isMine ? 'You' : name}</bdi>
      <b role="status" aria-live="off" aria-label={isMine ? 'Score' : `Score of ${name}`}>
        <span key={score}>{score}</span>
      </b>
    </div>
  );
}

export function Clock({ handle }: Props): VNode {
  const seconds = useComputed(() => secondsLeft(handle.state.value)).value;
  const bricks = useComputed(() => handle.state.value.court.bricks.length).value;
  return (
    <div class="breakout-panel breakout-clock" data-urgent={seconds <= URGENT_SECONDS}>
      <b role="status" aria-live="off" aria-label="Time left">
        {clockText(1000 * seconds)}
      </b>
      <small>{bricks === 1 ? 'Last brick' : `${bricks} bricks`}</small>
    </div>
  );
}

function headlineOf({ state, table, mySeat }: BreakoutHandle): string | null {
  const { countdown, court, forfeit } = state.value;
  if (isOver(state.value)) {
    const [winner] = outcome(state.value)?.winners ?? [];
    if (winner === undefined) return 'A draw';
    if (winner === mySeat.value) return 'You win!';
    return forfeit !== null ? 'Game over' : court.bricks.length === 0 ? 'All clear!' : 'Time’s up!';
  }
  if (table.value.phase === 'finished') return 'Game over';
  if (table.value.away.length > 0) return 'Paused';
  return countdown > 0 ? String(wholeSeconds(countdown)) : null;
}

function noteOf({ state, table, players, mySeat }: BreakoutHandle): string | null {
  const [away] = table.value.away;
  if (table.value.phase === 'finished') return null;
  if (away !== undefined) return `Waiting for ${isolated(players.value[away]?.name ?? '')}`;
  if (state.value.court.step > 0) return 'Play goes on';
  return mySeat.value === null ? LAYOUT_NAMES[state.value.layout] : 'You are green. Return both balls!';
}

/** The large words over the court, whenever the balls stand still. */
export function Banner({ handle }: Props): VNode {
  const headline = useComputed(() => headlineOf(handle)).value;
  const note = useComputed(() => noteOf(handle)).value;
  return (
    <div class="breakout-banner">
      {headline !== null && <strong key={headline}>{headline}</strong>}
      {headline !== null && note !== null && <p class="breakout-panel">{note}</p>}
    </div>
  );
}
