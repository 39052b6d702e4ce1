import { type Outcome, type RealTimeGame, type Seat, STEPS_PER_SECOND } from '../../game.ts';
import { Random } from '../../random.ts';
import { uint32 } from '../../schemas.ts';
import { createBot, SKILLS } from './bot.ts';
import { openCourt, scoreOf, stepCourt } from './court.ts';
import { bricksOf, LAYOUTS } from './layouts.ts';
import { readMove } from './moves.ts';
import { type BreakoutSettings, DEFAULT_SETTINGS, settingsSchema } from './settings.ts';
import { type BreakoutState, bySeat, type Pair, rivalOf, SEATS, stateSchema } from './state.ts';
import { COUNTDOWN_STEPS, GRACE_STEPS, PADDLE_TRAVEL } from './tuning.ts';

function setUp(settings: BreakoutSettings, seed: number): BreakoutState {
  const random = new Random(seed);
  const layout = settings.layout === 'random' ? random.pick(LAYOUTS) : settings.layout;
  const court = openCourt(bricksOf(layout), random.next());
  const endsAt = settings.seconds * STEPS_PER_SECOND;
  return {
    layout,
    endsAt,
    countdown: COUNTDOWN_STEPS,
    paddles: [0, 0],
    court,
    settled: court,
    recent: [],
    forfeit: null,
  };
}

export function isOver({ court, endsAt, forfeit }: BreakoutState): boolean {
  return forfeit !== null || court.bricks.length === 0 || court.step >= endsAt;
}

function check(state: BreakoutState, seat: Seat, move: number): string | null {
  if (seat !== 0 && seat !== 1) return 'You have no paddle in this game.';
  if (isOver(state)) return 'The game is over.';
  return readMove(move).x > PADDLE_TRAVEL ? 'A paddle cannot leave the court.' : null;
}

/** A late move puts the paddle where its player saw it in the steps since, and those steps are played again. */
function play(state: BreakoutState, seat: Seat, move: number): BreakoutState {
  const { after, x } = readMove(move);
  const placed = (paddles: Pair<number>): Pair<number> => bySeat((each) => (each === seat ? x : paddles[each]));
  const paddles = placed(state.paddles);
  if (after >= state.court.step) return { ...state, paddles };
  const recent = state.recent.map((then, index) => (state.settled.step + index >= after ? placed(then) : then));
  return { ...state, paddles, recent, court: recent.reduce(stepCourt, state.settled) };
}

function step(state: BreakoutState): BreakoutState {
  if (isOver(state)) return state;
  if (state.countdown > 0) return { ...state, countdown: state.countdown - 1 };
  const recent = [...state.recent, state.paddles];
  const settled = recent.splice(0, recent.length - GRACE_STEPS).reduce(stepCourt, state.settled);
  return { ...state, court: stepCourt(state.court, state.paddles), settled, recent };
}

function outcome(state: BreakoutState): Outcome | null {
  if (!isOver(state)) return null;
  const scores = bySeat((seat) => scoreOf(state.court, seat));
  if (state.forfeit !== null) return { scores, winners: [rivalOf(state.forfeit)] };
  return { scores, winners: SEATS.filter((seat) => scores[seat] > Math.min(...scores)) };
}

function summary(state: BreakoutState, names: readonly string[]): string {
  const [winner] = outcome(state)?.winners ?? [];
  if (winner === undefined) return `A draw, ${scoreOf(state.court, 0)} all`;
  if (state.forfeit !== null) return `${names[winner]} wins`;
  return `${names[winner]} wins, ${scoreOf(state.court, winner)} to ${scoreOf(state.court, rivalOf(winner))}`;
}

export const breakout: RealTimeGame<BreakoutState, BreakoutSettings> = {
  id: 'breakout',
  title: 'Breakout',
  rulesVersion: 1,
  pace: 'real-time',
  seats: { min: 2, max: 2 },
  standIns: 'anyone',
  defaultSettings: DEFAULT_SETTINGS,
  settingsSchema,
  stateSchema,
  moveSchema: uint32,
  dropIn: null,
  setUp,
  check,
  play,
  step,
  release: (state) => ({ ...state, countdown: COUNTDOWN_STEPS }),
  leave: (state, seat) => (isOver(state) ? state : { ...state, forfeit: seat }),
  outcome,
  side: () => null,
  summary,
  bot: (seat, level, seed) => createBot(seat, SKILLS[level], seed),
};
