import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useRef } from 'preact/hooks';
import { StageBox } from '../../stage/StageBox.tsx';
import type { SceneMaker } from '../../stage/scene.ts';
import { Board } from './Board.tsx';
import { Dock } from './Dock.tsx';
import { HowToPlay } from './HowToPlay.tsx';
import type { BattleshipHandle } from './handle.ts';
import { createModel, type Model, runModel } from './model.ts';
import { BattleshipScene } from './picture/scene.ts';
import { reportWords } from './words.ts';
import './screen.css';
import './board.css';

function Report({ model }: { readonly model: Model }): VNode {
  const { handle, gunfire, audience } = model;
  const state = gunfire.shown.value;
  const isAbandoned = handle.table.value.phase === 'finished' && state === handle.state.value && state.beaten === null;
  return (
    <div class="battleship-report">
      <p aria-live={handle.isReplay ? 'off' : 'polite'}>
        {isAbandoned ? 'The game is over.' : reportWords(state, audience.value)}
      </p>
      {handle.timerMs.value !== null && <span role="timer">{Math.ceil(handle.timerMs.value / 1000)} s</span>}
      <HowToPlay settings={state.settings} />
    </div>
  );
}

function Warning({ model: { warning } }: { readonly model: Model }): VNode | null {
  if (warning.value === null) return null;
  const dismiss = (): void => {
    warning.value = null;
  };
  return (
    <div class="alert battleship-warning">
      <p role="alert">{warning.value}</p>
      <button type="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}

/** The page lays the boards out, and the picture draws wherever it finds them. */
export function Screen({ handle }: { readonly handle: BattleshipHandle }): VNode {
  const model = useMemo(() => createModel(handle), [handle]);
  useEffect(() => runModel(model), [model]);
  const near = useRef<HTMLDivElement>(null);
  const far = useRef<HTMLDivElement>(null);
  const scene = useCallback<SceneMaker>((context) => new BattleshipScene(context, model, { near, far }), [model]);

  const placing = model.placing.value;
  const wasPlacing = useRef(placing);
  useEffect(() => {
    // "Ready" has gone, and would take the keyboard's place with it.
    if (wasPlacing.current && document.activeElement === document.body) far.current?.querySelector('button')?.focus();
    wasPlacing.current = placing;
  }, [placing]);

  const role = handle.mySeat.value === null ? 'watching' : 'playing';
  return (
    <div class="battleship">
      <StageBox scene={scene} label="Sea charts of the two fleets" />
      <div class={`battleship-table ${placing ? 'placing' : role}`}>
        <Board model={model} shore="near" cellsRef={near} />
        {placing ? <Dock model={model} /> : <Board model={model} shore="far" cellsRef={far} />}
        <Report model={model} />
      </div>
      <Warning model={model} />
    </div>
  );
}
