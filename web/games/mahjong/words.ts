import type { Fault } from '../../../core/games/mahjong/audit.ts';
import type { Pattern } from '../../../core/games/mahjong/faan.ts';
import type { Entry } from '../../../core/games/mahjong/hand.ts';
import { EAST, isFlower, isHonour, rankOf, suitOf, type Tile } from '../../../core/games/mahjong/tiles.ts';
import { WIND_NAMES } from '../../../core/games/mahjong/words.ts';

export const SUIT_NAMES = ['characters', 'dots', 'bamboo'] as const;

const UNSUITED_NAMES = [
  ...WIND_NAMES.map((wind) => `${wind} wind`),
  ...['Red', 'Green', 'White'].map((colour) => `${colour} dragon`),
  ...WIND_NAMES.map((wind) => `${wind}’s flower`),
  ...WIND_NAMES.map((wind) => `${wind}’s season`),
];

export function tileName(tile: Tile): string {
  return isHonour(tile) ? (UNSUITED_NAMES[tile - EAST] ?? '') : `${rankOf(tile)} ${SUIT_NAMES[suitOf(tile)]}`;
}

export const tileNames = (tiles: readonly Tile[]): string => tiles.map(tileName).join(', ');

export const CALL_NAMES = { chow: 'Chow', pung: 'Pung', kong: 'Kong', win: 'Win', pass: 'Pass' } as const;

export const PATTERN_NAMES: Record<Pattern, string> = {
  'self-drawn': 'Self-drawn',
  concealed: 'Concealed hand',
  'robbing-a-kong': 'Robbing a kong',
  'last-tile': 'Last tile',
  'kong-replacement': 'Kong’s replacement',
  'no-flowers': 'No flowers',
  'own-flower': 'Own flower',
  'own-season': 'Own season',
  'all-flowers': 'All four flowers',
  'all-seasons': 'All four seasons',
  'red-dragon': 'Red dragon pung',
  'green-dragon': 'Green dragon pung',
  'white-dragon': 'White dragon pung',
  'seat-wind': 'Seat wind pung',
  'round-wind': 'Round wind pung',
  'all-chows': 'All chows',
  'all-pungs': 'All pungs',
  'terminals-and-honours': 'Only 1s, 9s and honours',
  'half-flush': 'Half flush',
  'full-flush': 'Full flush',
  'small-dragons': 'Small dragons',
  'big-dragons': 'Big dragons',
  heavenly: 'Heavenly hand',
  earthly: 'Earthly hand',
  'thirteen-orphans': 'Thirteen Orphans',
  'nine-gates': 'Nine Gates',
  'big-winds': 'Big winds',
  'small-winds': 'Small winds',
  'all-honours': 'All honours',
  'all-terminals': 'Only 1s and 9s',
  'four-kongs': 'Four kongs',
  'four-concealed-pungs': 'Four concealed pungs',
};

export const FAULT_WORDS: Record<Fault['what'], string> = {
  'false-opening': 'cheated: the wall was not the one they had committed to.',
  'false-draw': 'cheated: they dealt a tile that was not next in the wall.',
  'false-discard': 'cheated: they discarded a tile that was not in the hand.',
  'false-claim': 'cheated: they called a set without the tiles for it.',
  'false-win': 'cheated: they called a win without a winning hand.',
  'broke-off': 'kept the wall, and opened it before the hand was over.',
  'lost-wall': 'kept the wall, and their browser has lost it.',
  'keeper-gone': 'kept the wall, and is gone.',
};

export function keeperWarning(keeper: string): string {
  return `${keeper} keeps the wall. A modified browser there could peek, or void a hand by leaving.`;
}

/** One step of the hand for a screen reader; null for what needs no mention. */
export function entryWords({ act, seat, tiles }: Entry, names: readonly string[]): string | null {
  const name = names[seat];
  if (act === 'discard') return `${name} discards ${tileNames(tiles)}.`;
  if (act === 'chow' || act === 'pung' || act === 'kong') return `${name} makes a ${act} with ${tileNames(tiles)}.`;
  if (act === 'win') return `${name} calls a win.`;
  const flowers = tiles.filter(isFlower);
  return flowers.length > 0 ? `${name} shows ${tileNames(flowers)}.` : null;
}
