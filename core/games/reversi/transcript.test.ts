import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimless, playGame } from '../../../test/reversi/trials.ts';
import { required } from '../../required.ts';
import { nameOf } from './board.ts';
import { readTranscript, writeTranscript } from './transcript.ts';

/** Black must pass after c1. */
const GAME = 'd3c3b3b2f5a3a1c1e3';
const FINISHED = 'e6f4e3f6g5d6e7f5c5';

function movesIn(text: string) {
  const read = readTranscript(text);
  return read === null || typeof read === 'string' ? read : read.moves.map(({ move }) => nameOf(move)).join('');
}

test.each([
  GAME,
  'D3C3B3B2F5A3A1C1E3',
  'D3c3B3b2F5a3A1c1e3',
  '\uFEFF  d3 c3\tb3\u00A0b2\r\nf5, a3; a1\rc1\u200B e3\n\n',
  'd3-c3-b3-b2-f5-a3-a1-c1-e3',
  '1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 *',
  '1.d32.c33.b34.b25.f56.a37.a18.c19.e3',
  '1) d3 2) c3 3: b3 4 b2 5... f5 6 - a3 7. a1! 8. c1?! 9. e3',
  ...['pa', 'PA', 'ps', 'pass', '@@', '--'].map((pass) => `d3c3b3b2f5a3a1c1${pass}e3`),
  ...['33-31', '33 – 31', '33:31', '1/2-1/2', '\t27', '(33-31)'].map((score) => `${GAME} ${score}`),
  'd3c3 {a slip:\na1 is lost} b3b2 (or c4) f5a3a1c1e3 # and so on',
  `[Event "The "d4" Open [b]"]\n[Result "33-31"]\n\n${GAME}`,
  'ｄ３ｃ３ｂ３ｂ２Ｆ５ａ３ａ１ｃ１ｅ３',
])('reads %j', (text) => {
  expect(movesIn(text)).toBe(GAME);
});

test('gives the move after a pass to the same seat, and takes the names from the tags', () => {
  const read = readTranscript(`[Black "Ada \\"the Bold\\""]\n[white “Bo”]\n${GAME}`);
  expect(read).toMatchObject({
    names: ['Ada "the Bold"', 'Bo'],
    moves: [0, 1, 0, 1, 0, 1, 0, 1, 1].map((seat) => ({ seat })),
  });
  expect(readTranscript(`[Black "?"] ${GAME}`)).toMatchObject({ names: ['', ''] });
});

test('passes may follow the last move of a finished game', () => {
  expect(movesIn(`${FINISHED} pa pa 64-0`)).toBe(FINISHED);
});

test.each([
  ['a1', 'At line 1, column 1: Move 1, a1, is illegal. A black disc on a1 would flip nothing. Black can play d3, c4'],
  ['f5\r\nd6 F5', 'At line 2, column 4: Move 3, f5, is illegal. There is already a disc on f5.'],
  [`${FINISHED}a1`, 'At line 1, column 19: Move 10, a1, is illegal. The game is over.'],
  ['f5 pa d6', 'At line 1, column 4: The pass before move 2 is illegal. White can play f4, d6, f6.'],
  ['d3c3b3b2f5a3a1c1 pa pa', 'At line 1, column 21: The pass before move 9 is illegal.'],
  ['f5 d6 i3', 'At line 1, column 7: “i3” stands where move 3 should, and is not a square from a1 to h8.'],
  ['f5 d6 c33', '“c33” stands where move 3 should'],
  ['f5d6c', '“c” stands where move 3 should'],
  ['f9 d6 c3 d3 c4', 'At line 1, column 1: “f9” stands where move 1 should'],
  [`${FINISHED}\nf5d6`, 'At line 2, column 1: A second game begins here.'],
  ['f5d6 0-64\nf5f6', 'At line 2, column 1: A second game begins here.'],
  ['[Event "A"]\nf5\n[Event "B"]\nd6', 'At line 3, column 1: A second game begins here.'],
])('refuses %j with the cause and the place', (text, problem) => {
  expect(movesIn(text)).toContain(problem);
});

test.each(['', 'Dear Ada, see you at gate b2.', '{"moves": [1, 2]}', '<h1>Hello</h1>', '12 34'])(
  'does not take %j for a transcript',
  (text) => {
    expect(readTranscript(text)).toBeNull();
  },
);

test('reads back whatever it writes', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const ending = required(playGame(aimless, aimless, seed).at(-1), 'an ending');
      expect(readTranscript(writeTranscript(ending))).toMatchObject({
        moves: ending.moves.map(({ colour, square }) => ({ seat: colour === 'black' ? 0 : 1, move: square })),
      });
    }),
    { seed: 1, numRuns: 20 },
  );
});
