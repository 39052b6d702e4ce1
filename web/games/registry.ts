import type { GameView } from './view.ts';

/** The game behind "Start a battle". */
export const MAIN_GAME = 'sea-battle';

/** The room holds states without looking inside; a game's own schemas have checked what its view is handed. */
function opaque<State, Move, Settings>(module: { readonly view: GameView<State, Move, Settings> }): GameView {
  return module.view as unknown as GameView;
}

/** Each game's view by the id of its rules. A view is fetched when it is first needed. */
export const views: ReadonlyMap<string, () => Promise<GameView>> = new Map([
  ['sea-battle', () => import('./sea-battle/view.tsx').then(opaque)],
]);
