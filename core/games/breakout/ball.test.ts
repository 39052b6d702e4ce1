import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QUARTER_TURN, turnBetween, wrapAngle } from '../../angle.ts';
import type { Point } from '../../geometry.ts';
import { fly, held, runOf } from './ball.ts';
import { CELLS, centreOf } from './bricks.ts';
import { openCourt, stepCourt } from './court.ts';
import { type Ball, bySeat, type Court, defenderAt, endOf, type Pair } from './state.ts';
import * as T from './tuning.ts';

const UP = 3 * QUARTER_TURN;
const DOWN = QUARTER_TURN;
const seeded = (numRuns: number) => ({ seed: 7, numRuns });
const within = (half: number) => fc.noBias(fc.integer({ min: -half, max: half }));
const flying = (part: Partial<Ball>): Ball => ({ ...held(0, 0, 0, 1), speed: 400, last: 'served', ...part });

/** Deeper than rounding to whole units can explain. */
const isInBrick = ({ x, y }: Point, cell: number) =>
  Math.abs(x - centreOf(cell).x) < T.BRICK_WIDTH / 2 + T.BALL_RADIUS - 1 &&
  Math.abs(y - centreOf(cell).y) < T.BRICK_HEIGHT / 2 + T.BALL_RADIUS - 1;
const isInPaddle = ({ x, y }: Point, paddleX: number) =>
  Math.abs(x - paddleX) < T.PADDLE_REACH - 1 && y > T.RETURN_LINE + 1 && y < T.LOST_LINE - 1;
const pointsAlong = (from: Point, to: Point) =>
  Array.from({ length: 17 }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at) / 16,
    y: from.y + ((to.y - from.y) * at) / 16,
  }));

describe('no tunnelling', () => {
  const speed = fc.oneof(fc.constant(T.MAX_SPEED), fc.integer({ min: T.FIRST_SERVE_SPEED, max: T.MAX_SPEED }));

  test('no part of a ball’s path lies in a brick or beyond a wall', () => {
    const wall = fc.uniqueArray(fc.noBias(fc.nat(CELLS - 1)), { minLength: 15, maxLength: 70 });
    let broken = 0;
    const property = fc.property(wall, within(T.BALL_TRAVEL), within(T.MAX_SLANT), speed, (cells, x, slant, speed) => {
      let bricks = cells;
      let ball = flying({ x, y: 5000, heading: UP + slant, speed });
      while (Math.abs(ball.y) <= 5000) {
        const flight = fly(ball, bricks, [0, 0], 1);
        const path = pointsAlong(ball, flight.ball);
        if (path.some((spot) => Math.abs(spot.x) > T.BALL_TRAVEL || bricks.some((cell) => isInBrick(spot, cell)))) {
          return false;
        }
        bricks = bricks.filter((cell) => !flight.broke.includes(cell));
        broken += flight.broke.length;
        ball = flight.ball;
      }
      return true;
    });
    fc.assert(property, seeded(500));
    expect(broken).toBeGreaterThan(500);
  });

  test('a ball that gets by never touched the paddle, however the paddle jumps about', () => {
    const jumps = fc.array(within(T.PADDLE_TRAVEL), { minLength: 1, maxLength: 6 });
    const ends = { lost: 0, returned: 0 };
    const property = fc.property(
      jumps,
      within(T.BALL_TRAVEL),
      within(T.MAX_SLANT),
      speed,
      (places, x, slant, speed) => {
        let ball = flying({ x, y: 11_000, heading: wrapAngle(DOWN + slant), speed });
        for (let step = 0; ball.last !== 'lost' && ball.last !== 'returned'; step++) {
          const paddleX = places[step % places.length] ?? 0;
          const next = fly(ball, [], [paddleX, 0], step).ball;
          if (next.last !== 'returned' && pointsAlong(ball, next).some((spot) => isInPaddle(spot, paddleX)))
            return false;
          ball = next;
        }
        ends[ball.last]++;
        return true;
      },
    );
    fc.assert(property, seeded(3000));
    expect(Math.min(ends.lost, ends.returned)).toBeGreaterThan(500);
  });
});

describe('no endless path', () => {
  /** The steps until a lone brick is broken or a ball is missed, with no time limit to end it otherwise. */
  function stepsToAPoint(cell: number, seed: number, paddles: (court: Court) => Pair<number>, limit: number) {
    let court = openCourt([cell], seed);
    while (court.step < limit && court.bricks.length > 0 && court.misses[0] + court.misses[1] === 0) {
      court = stepCourt(court, paddles(court));
    }
    return court.step;
  }
  const anyCell = fc.noBias(fc.nat(CELLS - 1));

  test('two resting paddles cannot keep a rally going for a minute', () => {
    const resting = fc.tuple(within(T.PADDLE_TRAVEL), within(T.PADDLE_TRAVEL));
    const paddles = fc.oneof(fc.constant([0, 0] as const), resting);
    const property = fc.property(anyCell, fc.nat(), paddles, (cell, seed, places) => {
      expect(stepsToAPoint(cell, seed, () => places, 1800)).toBeLessThan(1800);
    });
    fc.assert(property, seeded(300));
  });

  test('paddles that take every ball on the same spot still lose the last brick, or a ball', () => {
    const property = fc.property(anyCell, fc.nat(), within(T.PADDLE_HALF_WIDTH / 2), (cell, seed, offset) => {
      const follow = ({ balls: [a, b] }: Court) =>
        bySeat((seat) => (endOf(seat) * a.y > endOf(seat) * b.y ? a : b).x + endOf(seat) * offset);
      expect(stepsToAPoint(cell, seed, follow, 18_000)).toBeLessThan(18_000);
    });
    fc.assert(property, seeded(60));
  });

  test('a return is never dead straight, and makes at least half its way up the court', () => {
    const property = fc.property(within(T.PADDLE_REACH - 1), fc.nat(20), fc.nat(), (x, dryReturns, seed) => {
      const { ball } = fly(flying({ x, y: T.RETURN_LINE - 1, heading: DOWN, dryReturns, seed }), [], [0, 0], 1);
      expect(Math.abs(runOf(ball).x)).toBeGreaterThan(20);
      expect(-runOf(ball).y).toBeGreaterThanOrEqual(0.49 * ball.speed);
    });
    fc.assert(property, seeded(500));
  });
});

describe('a return', () => {
  const meet = (x: number, part: Partial<Ball> = {}) =>
    fly(flying({ x, y: T.RETURN_LINE - 100, heading: DOWN, ...part }), [], [0, 0], 1).ball;

  test('slants by where the ball meets the paddle', () => {
    const degrees = (x: number) => Math.round((turnBetween(UP, meet(x).heading) * 90) / QUARTER_TURN);
    expect([-2579, -1290, 0, 1290, 2579].map(degrees)).toEqual([-60, -30, 4, 30, 60]);
    expect(meet(2580).last).toBe('served');
  });

  test('is faster each time, up to a limit', () => {
    expect([400, T.MAX_SPEED - 1].map((speed) => meet(0, { speed }).speed)).toEqual([414, T.MAX_SPEED]);
  });

  test('off the paddle’s side starts from its face', () => {
    const ball = meet(2700, { y: T.PADDLE_FACE + 200, heading: DOWN + 150 });
    expect(ball).toMatchObject({ last: 'returned', x: T.PADDLE_REACH, y: T.RETURN_LINE });
    expect(defenderAt(ball)).toBe(0);
  });
});

test('a ball that overlaps two bricks breaks the one under its centre, and both on the very seam', () => {
  const broke = (x: number) => fly(flying({ x, y: 4500, heading: UP }), [89, 90], [0, 0], 1).broke;
  expect([-1, 0, 1].map(broke)).toEqual([[89], [89, 90], [90]]);
});
