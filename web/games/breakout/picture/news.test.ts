import { expect, test } from 'vitest';
import { QUARTER_TURN } from '../../../../core/angle.ts';
import { after, staged } from '../../../../core/games/breakout/scenario.ts';
import type { BreakoutState } from '../../../../core/games/breakout/state.ts';
import { GRACE_STEPS, LOST_LINE } from '../../../../core/games/breakout/tuning.ts';
import { newsBetween } from './news.ts';

/** Each piece of news with the step of the host's in which it is told, for a picture that is five steps ahead. */
function told(start: BreakoutState) {
  const courts = (step: number) => ({ shown: after(step + 5, start).court, sure: after(step, start).court });
  return Array.from({ length: 20 }, (_, step) =>
    newsBetween(courts(step), courts(step + 1)).map((news) => [
      step + 1,
      news.is === 'touch' ? news.ball.last : news.is,
    ]),
  ).flat();
}

test('a ball bounces off a brick when it is drawn there, and the brick shatters when the host agrees', () => {
  expect(told(staged({ x: -1000, y: 7500, heading: 3 * QUARTER_TURN }, [0, 89]))).toEqual([
    [3, 'brick'],
    [8, 'shatter'],
  ]);
});

test('a lost ball is told by the host, and the miss only when no late move can undo it', () => {
  const news = told(staged({ x: 8000, y: LOST_LINE - 7 * 400, heading: QUARTER_TURN }));
  expect(news.filter(([, what]) => what !== 'held')).toEqual([
    [7, 'lost'],
    [7 + GRACE_STEPS, 'miss'],
  ]);
});
