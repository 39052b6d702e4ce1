import type { Seat } from '../../../../core/game.ts';
import { type Ball, type Court, defenderAt, SEATS } from '../../../../core/games/breakout/state.ts';

export type News =
  | { readonly is: 'touch'; readonly owner: Seat; readonly ball: Ball }
  | { readonly is: 'shatter'; readonly owner: Seat; readonly cell: number }
  | { readonly is: 'miss'; readonly ball: Ball };

/** What the balls have run into. This is motion, so it comes from the court that is drawn, predicted or not. */
export function touchesBetween(before: Court, now: Court): News[] {
  return SEATS.flatMap((owner) => {
    const [was, ball] = [before.balls[owner], now.balls[owner]];
    return ball.last === was.last && ball.lastAt === was.lastAt ? [] : [{ is: 'touch', owner, ball }];
  });
}

/** What has scored, between two confirmed courts. */
export function pointsBetween(before: Court, now: Court): News[] {
  return SEATS.flatMap((owner): News[] => {
    const cells = now.broken[owner].slice(before.broken[owner].length);
    const ball = before.balls[owner];
    const defender = defenderAt(ball) === 0 ? 0 : 1;
    const isMissed = ball.last === 'lost' && now.balls[owner].last !== 'lost';
    const misses: News[] = isMissed && now.misses[defender] > before.misses[defender] ? [{ is: 'miss', ball }] : [];
    return [...cells.map((cell): News => ({ is: 'shatter', owner, cell })), ...misses];
  });
}
