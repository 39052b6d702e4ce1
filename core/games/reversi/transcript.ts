/** Games as players exchange them: "f5d6c3", or with any of spaces, lines, move numbers, passes, tags and a score. */
import type { Transcript } from '../../game.ts';
import { COLOUR_NAMES, COLOURS, legalSquares, nameOf, type Square, squareNamed } from './board.ts';
import { afterMove, OPENING, passer, type ReversiState, refusalAt } from './state.ts';
import { placeOf, type Token, tokensOf } from './tokens.ts';

/** A text with this many squares in a row is taken for a transcript, however it begins. */
const TELLING_RUN = 4;
const MAX_QUOTED_LENGTH = 20;
const SECOND_GAME = 'A second game begins here. Keep one game to a file.';

/** Run together and with no passes, which every Reversi program reads. */
export function writeTranscript({ moves }: ReversiState): string {
  return moves.map(({ square }) => nameOf(square)).join('');
}

interface Reading {
  readonly state: ReversiState;
  /** By their names in lower case. */
  readonly tags: Map<string, string>;
  /** The pass that the last move forced has been written, so another would be one too many. */
  readonly passed: boolean;
  /** A score or a tag has followed the moves. */
  readonly closed: boolean;
}

function readSquare(reading: Reading, name: string): Reading | string {
  const { state, closed } = reading;
  const square = squareNamed(name);
  const opensAGame = refusalAt(OPENING, square) === null;
  const refusal = refusalAt(state, square);
  if (opensAGame && (state.mover === null || (closed && refusal !== null))) return SECOND_GAME;
  if (refusal === null) return { ...reading, state: afterMove(state, square), passed: false };
  return `Move ${state.moves.length + 1}, ${name}, is illegal. ${refusal}${choices(state)}`;
}

function choices({ board, mover }: ReversiState): string {
  return mover === null ? '' : ` ${COLOUR_NAMES[mover]} can play ${legalSquares(board, mover).map(nameOf).join(', ')}.`;
}

/** The rules pass by themselves, so a written pass only has to be true. Some programs end every game with two. */
function readPass(reading: Reading): Reading | string {
  const { state, passed } = reading;
  if (state.mover === null || (passer(state) !== null && !passed)) return { ...reading, passed: true };
  return `The pass before move ${state.moves.length + 1} is illegal.${choices(state)}`;
}

function readTag(reading: Reading, tag: string): Reading | string {
  const name = tag.slice(1, tag.indexOf('"')).trim().toLowerCase();
  const value = tag.slice(tag.indexOf('"') + 1, tag.lastIndexOf('"')).replace(/\\(["\\])/g, '$1');
  const closed = reading.state.moves.length > 0;
  if (closed && reading.tags.has(name)) return SECOND_GAME;
  reading.tags.set(name, value);
  return { ...reading, closed };
}

function readToken(reading: Reading, { kind, text }: Token): Reading | string {
  switch (kind) {
    case 'square':
      return readSquare(reading, text.toLowerCase());
    case 'pass':
      return readPass(reading);
    case 'tag':
      return readTag(reading, text);
    // The result comes from the moves. Scores are counted in too many ways to hold a transcript to its own.
    case 'score':
      return { ...reading, closed: reading.state.moves.length > 0 };
    case 'stray':
      return `“${text.slice(0, MAX_QUOTED_LENGTH)}” stands where move ${reading.state.moves.length + 1} should, and is not a square from a1 to h8. If it is a remark, put it in {braces}.`;
  }
}

function looksLikeTranscript(tokens: readonly Token[]): boolean {
  const isMove = ({ kind }: Token): boolean => kind === 'square';
  const first = tokens.find(({ kind }) => kind !== 'tag' && kind !== 'score');
  if (first && isMove(first)) return true;
  return tokens.some((_, at) => tokens.slice(at, at + TELLING_RUN).filter(isMove).length === TELLING_RUN);
}

/** Null if the text is nothing like a transcript; a string says what is wrong with it, and where. */
export function readTranscript(typed: string): Transcript<Square> | string | null {
  // Japanese keyboards give full-width letters and digits, and word processors curl quotation marks.
  const text = typed.normalize('NFKC').replace(/[“”„]/g, '"').replace(/\r\n?/g, '\n');
  const tokens = [...tokensOf(text)];
  if (!looksLikeTranscript(tokens)) return null;

  let reading: Reading = { state: OPENING, tags: new Map(), passed: false, closed: false };
  for (const token of tokens) {
    const next = readToken(reading, token);
    if (typeof next === 'string') return `At ${placeOf(text, token)}: ${next}`;
    reading = next;
  }
  const { state, tags } = reading;
  return {
    moves: state.moves.map(({ colour, square }) => ({ seat: COLOURS.indexOf(colour), move: square })),
    // PGN writes an unknown player as "?".
    names: COLOURS.map((colour) => (tags.get(colour) ?? '').replace(/^\?$/, '')),
  };
}
