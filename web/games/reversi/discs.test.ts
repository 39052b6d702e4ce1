import { expect, test } from 'vitest';
import { type Board, squareNamed } from '../../../core/games/reversi/board.ts';
import { stateAfter } from '../../../test/reversi/trials.ts';
import { Discs } from './discs.ts';

const board = (transcript: string) => stateAfter(transcript).board;
const drawn = ({ all }: Discs) =>
  all.map(({ landed, turned }) => (landed === 0 ? null : (landed === 1 && ['black', 'white'][turned]) || 'moving'));

function showing(start: Board) {
  const discs = new Discs();
  expect(discs.advance(start, 16, false)).toBe(false);
  return discs;
}

test('one move turns its discs over a few frames, and then the picture rests', () => {
  const discs = showing(board(''));
  expect(discs.advance(board('f5'), 100, false)).toBe(true);
  expect(drawn(discs)[squareNamed('e5')]).toBe('moving');
  expect(discs.advance(board('f5'), 1000, false)).toBe(false);
  expect(drawn(discs)).toEqual(board('f5'));
});

test('a jump, or a move under reduced motion, shows at once', () => {
  const discs = showing(board(''));
  expect(discs.advance(board('f5d6c3'), 16, false)).toBe(false);
  expect(drawn(discs)).toEqual(board('f5d6c3'));
  expect(discs.advance(board('f5d6c3d3'), 16, true)).toBe(false);
  expect(drawn(discs)).toEqual(board('f5d6c3d3'));
});

test('moves and steps back that overtake the animation still end on the last board', () => {
  const discs = showing(board(''));
  for (const transcript of ['f5', 'f5d6', 'f5', 'f5f6']) discs.advance(board(transcript), 90, false);
  expect(discs.advance(board('f5f6'), 1000, false)).toBe(false);
  expect(drawn(discs)).toEqual(board('f5f6'));
});
