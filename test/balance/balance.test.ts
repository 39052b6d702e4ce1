import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../core/game.ts';
import { creatureOf, HABITS, newcomer } from './captains.ts';
import { bot, playRound } from './round.ts';
import { LADDER, MAX_HELM_ORDERS_PER_SECOND, MAX_STAY_SECONDS, trial } from './trials.ts';

describe('the first rounds of `npm run balance`', () => {
  test.for(LADDER)('$better beats $worse', ({ better, worse, minWinShare }) => {
    expect(trial(bot(better), worse, 1, 5).winShare).toBeGreaterThanOrEqual(minWinShare);
  });

  test.for(Object.entries(HABITS))('%s scores under half of what normal bots do', ([, habit]) => {
    const { score, rivalScore } = trial(creatureOf(habit, 'normal'), 'normal', 3, 3);
    expect(score).toBeLessThan(rivalScore / 2);
  });

  test('a newcomer scores about as much as normal bots', () => {
    const { score, rivalScore } = trial(newcomer, 'normal', 3, 6);
    expect(score).toBeGreaterThan(rivalScore / 2);
    expect(score).toBeLessThan(rivalScore * 2);
  });

  test.for(BOT_LEVELS)('%s bots keep moving in a crowded sea, with few helm orders', (level) => {
    const result = trial(bot(level), level, 15, 1, { islands: 'many' });
    expect(result.rivalStaySeconds).toBeLessThanOrEqual(MAX_STAY_SECONDS);
    expect(result.rivalHelmOrdersPerSecond).toBeLessThanOrEqual(MAX_HELM_ORDERS_PER_SECOND);
  });

  test('the measure of being stuck sees a ship that does not move', () => {
    const idle = creatureOf(HABITS['sitting still'], 'easy');
    const [voyage] = playRound([idle, idle], 1, { roundSeconds: 30, sinking: false });
    expect(voyage?.longestStaySteps).toBe(33 * 30);
  });
});
