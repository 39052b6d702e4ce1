/** The questions that the balance answers. `npm run balance` asks them of 200 rounds each, and `npm test` of a few. */
import { type BotLevel, STEPS_PER_SECOND } from '../../core/game.ts';
import { DEFAULT_SETTINGS, type SeaSettings } from '../../core/games/sea-battle/settings.ts';
import { required } from '../../core/required.ts';
import { bot, type Captain, playRound, type Voyage } from './round.ts';

export const LADDER: readonly { better: BotLevel; worse: BotLevel; minWinShare: number }[] = [
  { better: 'normal', worse: 'easy', minWinShare: 0.8 },
  { better: 'hard', worse: 'normal', minWinShare: 0.8 },
  { better: 'hard', worse: 'easy', minWinShare: 0.95 },
];

/** Turning about in a cove, or dodging to and fro, takes a second or two. Longer is stuck. */
export const MAX_STAY_SECONDS = 5;
export const MAX_HELM_ORDERS_PER_SECOND = 4;
/** Of four equal ships, each wins a quarter of the rounds. A habit must win less than half as often. */
export const MAX_HABIT_WIN_SHARE = 0.125;
/** Against three normal bots: often enough to hope, seldom enough to care. */
export const NEWCOMER_WIN_SHARE = { min: 0.15, max: 0.6 };

export interface Trial {
  /** Of the first captain. */
  readonly winShare: number;
  readonly score: number;
  readonly accuracy: number;
  readonly timesSunk: number;
  /** The mean of the others. */
  readonly rivalScore: number;
  /** The worst of any of the others in any round. */
  readonly rivalStaySeconds: number;
  readonly rivalHelmOrdersPerSecond: number;
}

function mean(voyages: readonly Voyage[], measure: (voyage: Voyage) => number): number {
  return voyages.reduce((sum, voyage) => sum + measure(voyage), 0) / voyages.length;
}

/** One captain against `rivals` bots of a level, over the seeds from 1 to `rounds`. */
export function trial(
  captain: Captain,
  level: BotLevel,
  rivals: number,
  rounds: number,
  settings: Partial<SeaSettings> = {},
): Trial {
  const captains = [captain, ...Array.from({ length: rivals }, () => bot(level))];
  const results = Array.from({ length: rounds }, (_, index) => playRound(captains, index + 1, settings));
  const own = results.map(([first]) => required(first, 'a first captain'));
  const others = results.flatMap((voyages) => voyages.slice(1));
  const roundSeconds = settings.roundSeconds ?? DEFAULT_SETTINGS.roundSeconds;
  return {
    winShare: mean(own, ({ won }) => Number(won)),
    score: mean(own, ({ ship }) => ship.score),
    accuracy: mean(own, ({ ship }) => ship.hits) / mean(own, ({ ship }) => ship.shots),
    timesSunk: mean(own, ({ ship }) => ship.timesSunk),
    rivalScore: mean(others, ({ ship }) => ship.score),
    rivalStaySeconds: Math.max(...others.map((voyage) => voyage.longestStaySteps)) / STEPS_PER_SECOND,
    rivalHelmOrdersPerSecond: Math.max(...others.map((voyage) => voyage.helmOrders)) / roundSeconds,
  };
}
