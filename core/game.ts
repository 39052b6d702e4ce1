import type * as v from 'valibot';

/** While a real-time table runs, the room makes this many frames a second, and each is one step of its game. */
export const STEPS_PER_SECOND = 30;
export const STEP_MS = 1000 / STEPS_PER_SECOND;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A place at a table, counted from 0. Rules know players only by their seats. */
export type Seat = number;

export interface Outcome {
  /** The score of each seat; null for an empty one. */
  readonly scores: readonly (number | null)[];
  /** Several seats for a team or a shared first place; none for a draw between two. */
  readonly winners: readonly Seat[];
}

/** Looks at the state and answers with the moves to make now. It may remember things; only its moves enter the log. */
export type Bot<State, Move> = BotShape<State, Move>['decide'];

/** Declared as a method, like the rules below, so that any game fits `Game` with no cast. */
interface BotShape<State, Move> {
  decide(state: State): readonly Move[];
}

/**
 * What every game provides. States, moves and settings are plain data (no `undefined`, class or fraction), and no
 * function here changes its arguments or reads anything else.
 */
export interface Rules<State, Move, Settings> {
  readonly id: string;
  readonly title: string;
  /** Rises when the same moves would lead to another state. */
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly defaultSettings: Settings;
  readonly settingsSchema: v.GenericSchema<unknown, Settings>;
  readonly stateSchema: v.GenericSchema<unknown, State>;
  readonly moveSchema: v.GenericSchema<unknown, Move>;

  /** `seats` are the ones taken, in rising order. */
  setUp(settings: Settings, seed: number, seats: readonly Seat[]): State;
  /** Why the move is refused, in words for the player; null if it is legal. */
  check(state: State, seat: Seat, move: Move): string | null;
  /** Makes a move that `check` allowed. */
  play(state: State, seat: Seat, move: Move): State;
  /** The seat's player is gone for good, and nobody takes over. */
  leave(state: State, seat: Seat): State;
  /** Null until the game is over. */
  outcome(state: State): Outcome | null;
  bot(seat: Seat, level: BotLevel, seed: number): Bot<State, Move>;
}

/** A table that starts at once, takes players at any time, fills up with bots and plays round after round. */
export interface DropIn<State, Settings> {
  /** How long the results show before the next round is set up. */
  readonly resultsMs: number;
  join(state: State, seat: Seat): State;
  /** Bots top the table up to `upTo` players, and give way to people. */
  bots(settings: Settings): { readonly upTo: number; readonly level: BotLevel };
}

/** A move is one whole number below 2³², which keeps a frame to a few bytes. Bots run in the host, once a step. */
export interface RealTimeGame<State, Settings> extends Rules<State, number, Settings> {
  readonly pace: 'real-time';
  readonly dropIn: DropIn<State, Settings> | null;
  /** Advances by one step, after the frame's moves were played. */
  step(state: State): State;
  /** The seat's player lost their link: let go of whatever their controls held. */
  release(state: State, seat: Seat): State;
}

export interface TurnGame<State, Move, Settings> extends Rules<State, Move, Settings> {
  readonly pace: 'turns';
  /** Changes whenever a move that was chosen earlier should no longer count. */
  turn(state: State): number;
  /** The seats that the game is waiting for. */
  toMove(state: State): readonly Seat[];
}

/** A game as the room sees it: it holds states, moves and settings without looking inside. */
export type Game = RealTimeGame<unknown, unknown> | TurnGame<unknown, unknown, unknown>;

/** The games that a room offers, by id. */
export type Games = ReadonlyMap<string, Game>;
