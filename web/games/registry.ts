import { card as battleship } from './battleship/card.tsx';
import { card as breakout } from './breakout/card.tsx';
import type { GameCard } from './card.ts';
import { card as mahjong } from './mahjong/card.tsx';
import { card as reversi } from './reversi/card.tsx';
import { card as seaBattle } from './sea-battle/card.tsx';
import type { GameView } from './view.ts';

/** The game behind "Start a battle". */
export const MAIN_GAME = 'sea-battle';

export interface ShelvedGame extends GameCard {
  /** A view is fetched when it is first needed. */
  readonly loadView: () => Promise<GameView>;
}

/** The room holds states without looking inside; a game's own schemas have checked what its view is handed. */
function shelve<State, Move, Settings, Note>(
  card: GameCard,
  load: () => Promise<{ readonly view: GameView<State, Move, Settings, Note> }>,
): ShelvedGame {
  return { ...card, loadView: async () => (await load()).view as unknown as GameView };
}

/** Each game by the id of its rules, in the order in which the page offers them. */
export const shelf: ReadonlyMap<string, ShelvedGame> = new Map([
  ['sea-battle', shelve(seaBattle, () => import('./sea-battle/view.tsx'))],
  ['battleship', shelve(battleship, () => import('./battleship/view.tsx'))],
  ['reversi', shelve(reversi, () => import('./reversi/view.tsx'))],
  ['breakout', shelve(breakout, () => import('./breakout/view.tsx'))],
  ['mahjong', shelve(mahjong, () => import('./mahjong/view.tsx'))],
]);
