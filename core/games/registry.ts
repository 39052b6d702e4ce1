import type { Game, Games } from '../game.ts';
import { battleship } from './battleship/game.ts';
import { mahjong } from './mahjong/game.ts';
import { seaBattle } from './sea-battle/game.ts';

const ALL: readonly Game[] = [seaBattle, battleship, mahjong];

export const games: Games = new Map(ALL.map((game) => [game.id, game]));
