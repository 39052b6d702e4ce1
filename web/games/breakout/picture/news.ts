import type { Seat } from '../../../../core/game.ts';
import { type Ball, type Court, defenderAt, of, SEATS } from '../../../../core/games/breakout/state.ts';

export type News =
  | { readonly is: 'touch'; readonly owner: Seat; readonly ball: Ball }
  | { readonly is: 'shatter'; readonly owner: Seat; readonly cell: number }
  | { readonly is: 'miss'; readonly ball: Ball };

/** The two courts that one frame is drawn from. */
export interface Courts {
  /** Where the balls are drawn. For a player it is a prediction. */
  readonly shown: Court;
  readonly sure: Court;
}

/** What has happened from one frame to the next. Bounces are told as they are drawn, and the rest once it is sure. */
export function newsBetween(before: Courts, now: Courts): News[] {
  return SEATS.flatMap((owner) => {
    const news: News[] = [];
    const [drawn, ball] = [before.shown.balls[owner], now.shown.balls[owner]];
    const hasBounced = ball.last !== 'lost' && (ball.last !== drawn.last || ball.lastAt !== drawn.lastAt);
    if (hasBounced) news.push({ is: 'touch', owner, ball });

    for (const cell of now.sure.broken[owner].slice(before.sure.broken[owner].length)) {
      news.push({ is: 'shatter', owner, cell });
    }

    const [was, is] = [before.sure.balls[owner], now.sure.balls[owner]];
    const isCounted = of(now.sure.misses, defenderAt(was)) > of(before.sure.misses, defenderAt(was));
    if (was.last !== 'lost' && is.last === 'lost') news.push({ is: 'touch', owner, ball: is });
    if (was.last === 'lost' && is.last !== 'lost' && isCounted) news.push({ is: 'miss', ball: was });
    return news;
  });
}
