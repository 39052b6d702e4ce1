import type { Pattern } from '../../../core/games/mahjong/faan.ts';

interface Wording {
  readonly name: string;
  /** For someone who has never heard the name. */
  readonly meaning: string;
}

export const PATTERN_WORDS: Record<Pattern, Wording> = {
  'self-drawn': { name: 'Self-drawn', meaning: 'the winning tile came from the wall' },
  concealed: { name: 'Concealed hand', meaning: 'nothing claimed before the win' },
  'robbing-a-kong': { name: 'Robbing a kong', meaning: 'won on a tile added to another’s pung' },
  'last-tile': { name: 'Last tile', meaning: 'of the wall, or the discard after it' },
  'kong-replacement': { name: 'Kong’s replacement', meaning: 'won on the tile drawn after a kong' },
  'no-flowers': { name: 'No flowers', meaning: 'and no seasons' },
  'own-flower': { name: 'Own flower', meaning: 'East 1, South 2, West 3, North 4' },
  'own-season': { name: 'Own season', meaning: 'East 1, South 2, West 3, North 4' },
  'all-flowers': { name: 'All four flowers', meaning: 'the red 1 to 4' },
  'all-seasons': { name: 'All four seasons', meaning: 'the blue 1 to 4' },
  'red-dragon': { name: 'Red dragon pung', meaning: 'three or four of them' },
  'green-dragon': { name: 'Green dragon pung', meaning: 'three or four of them' },
  'white-dragon': { name: 'White dragon pung', meaning: 'three or four of them' },
  'seat-wind': { name: 'Seat wind pung', meaning: 'the wind of one’s own seat' },
  'round-wind': { name: 'Round wind pung', meaning: 'the wind that names the round' },
  'all-chows': { name: 'All chows', meaning: 'every set is three in a row' },
  'all-pungs': { name: 'All pungs', meaning: 'every set is three or four alike' },
  'terminals-and-honours': { name: 'Only 1s, 9s and honours', meaning: 'on top of all pungs' },
  'half-flush': { name: 'Half flush', meaning: 'one suit, with winds or dragons' },
  'full-flush': { name: 'Full flush', meaning: 'one suit and nothing else' },
  'small-dragons': { name: 'Small dragons', meaning: 'two dragon pungs, and the third as the pair' },
  'big-dragons': { name: 'Big dragons', meaning: 'pungs of all three dragons' },
  heavenly: { name: 'Heavenly hand', meaning: 'East is dealt a winning hand' },
  earthly: { name: 'Earthly hand', meaning: 'won on East’s first discard' },
  'thirteen-orphans': { name: 'Thirteen Orphans', meaning: 'each 1, 9, wind and dragon, one of them twice' },
  'nine-gates': { name: 'Nine Gates', meaning: '1112345678999 and one more of the suit, concealed' },
  'big-winds': { name: 'Big winds', meaning: 'pungs of all four winds' },
  'small-winds': { name: 'Small winds', meaning: 'three wind pungs, and the fourth as the pair' },
  'all-honours': { name: 'All honours', meaning: 'only winds and dragons' },
  'all-terminals': { name: 'Only 1s and 9s', meaning: 'in every set and the pair' },
  'four-kongs': { name: 'Four kongs', meaning: 'and any pair' },
  'four-concealed-pungs': { name: 'Four concealed pungs', meaning: 'nothing claimed, and self-drawn' },
};
