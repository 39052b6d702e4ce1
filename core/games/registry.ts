import type { Game, Games } from '../game.ts';
import { battleship } from './battleship/game.ts';
import { seaBattle } from './sea-battle/game.ts';

const ALL: readonly Game[] = [seaBattle, battleship];

export const games: Games = new Map(ALL.map((game) => [game.id, game]));
