/**
 * One ball through one step. A ball stops at the first thing that it touches and leaves it in the next step. So each
 * step is a straight line, which a view can blend exactly, and nobody sees a return before its step is over.
 */
import { HALF_TURN, QUARTER_TURN, wrapAngle } from '../../angle.ts';
import { type Seat, STEPS_PER_SECOND } from '../../game.ts';
import { ahead, clamp, distanceSquared, type Point, scale } from '../../geometry.ts';
import { Random } from '../../random.ts';
import { centreOf } from './bricks.ts';
import { type Ball, defenderAt, endOf, of, type Pair } from './state.ts';
import { type Contact, partWay, sweep } from './sweep.ts';
import {
  BALL_RADIUS,
  BALL_TRAVEL,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  FIRST_SERVE_SPEED,
  LOST_LINE,
  MAX_SERVE_SLANT,
  MAX_SLANT,
  MAX_SPEED,
  MAX_STRAY,
  MIN_SLANT,
  PADDLE_REACH,
  RETURN_LINE,
  ROWS,
  SERVE_SPEED_GAIN_A_MINUTE,
  SPEED_GAIN_A_RETURN,
  STRAY_A_DRY_RETURN,
} from './tuning.ts';

/** Each box is grown by the ball's radius, which lets the ball be a point. */
const BRICK_BOX = { x: BRICK_WIDTH / 2 + BALL_RADIUS, y: BRICK_HEIGHT / 2 + BALL_RADIUS };
const PADDLE_BOX = { x: PADDLE_REACH, y: (LOST_LINE - RETURN_LINE) / 2 };
/** No ball further than this from the centre line reaches a brick within a step. */
const NEAR_BRICKS = (ROWS * BRICK_HEIGHT) / 2 + BALL_RADIUS + MAX_SPEED;

export interface Flight {
  readonly ball: Ball;
  /** The bricks that it broke: two only if it struck the very seam between them. */
  readonly broke: readonly number[];
}

/** How far a flying ball goes in a step. */
export function runOf({ heading, speed }: Ball): Point {
  return ahead({ x: 0, y: 0 }, heading, speed);
}

/** A positive slant goes to the right, as the seat's player sees it. */
function headingFrom(seat: Seat, slant: number): number {
  const steep = clamp(Math.abs(slant), MIN_SLANT, MAX_SLANT);
  return wrapAngle((slant < 0 ? -steep : steep) - endOf(seat) * QUARTER_TURN);
}

export function held(owner: Seat, paddleX: number, since: number, seed: number): Ball {
  const place = { x: paddleX, y: endOf(owner) * RETURN_LINE };
  return { ...place, heading: headingFrom(owner, 0), speed: 0, last: 'held', lastAt: since, dryReturns: 0, seed };
}

export function served(ball: Ball, owner: Seat, step: number): Ball {
  const random = new Random(ball.seed);
  const heading = headingFrom(owner, random.between(-MAX_SERVE_SLANT, MAX_SERVE_SLANT));
  const speed = Math.min(MAX_SPEED, FIRST_SERVE_SPEED + scale(SERVE_SPEED_GAIN_A_MINUTE, step, 60 * STEPS_PER_SECOND));
  return { ...ball, heading, speed, last: 'served', lastAt: step, seed: random.seed };
}

/** A ball that a paddle catches with its side is lifted to its face, so it never has to pass through it. */
function returned(ball: Ball, x: number, paddleX: number, step: number): Ball {
  const seat = defenderAt(ball);
  const random = new Random(ball.seed);
  const stray = clamp((ball.dryReturns - 1) * STRAY_A_DRY_RETURN, 0, MAX_STRAY);
  const slant = scale(endOf(seat) * (x - paddleX), MAX_SLANT, PADDLE_REACH) + random.between(-stray, stray);
  return {
    x,
    y: endOf(seat) * RETURN_LINE,
    heading: headingFrom(seat, slant),
    speed: Math.min(MAX_SPEED, ball.speed + SPEED_GAIN_A_RETURN),
    last: 'returned',
    lastAt: step,
    dryReturns: ball.dryReturns + 1,
    seed: random.seed,
  };
}

function wallContact(ball: Ball, run: Point): Contact | null {
  if (run.x === 0) return null;
  const share = (Math.sign(run.x) * BALL_TRAVEL - ball.x) / run.x;
  return share <= 1 ? { share, axis: 'x' } : null;
}

function paddleContact(ball: Ball, run: Point, paddleX: number): Contact | null {
  const end = endOf(defenderAt(ball));
  return end * run.y > 0 ? sweep(ball, run, { x: paddleX, y: end * (RETURN_LINE + PADDLE_BOX.y) }, PADDLE_BOX) : null;
}

function brickContacts(ball: Ball, run: Point, bricks: readonly number[]): (Contact & { cell: number })[] {
  if (Math.abs(ball.y) > NEAR_BRICKS) return [];
  const contacts = [];
  for (const cell of bricks) {
    const centre = centreOf(cell);
    const contact = Math.abs(centre.x - ball.x) <= BRICK_BOX.x + ball.speed && sweep(ball, run, centre, BRICK_BOX);
    if (contact) contacts.push({ ...contact, cell });
  }
  return contacts;
}

function rebound(heading: number, contacts: readonly Contact[]): number {
  const across = contacts.some(({ axis }) => axis === 'x') ? HALF_TURN - heading : heading;
  return wrapAngle(contacts.some(({ axis }) => axis === 'y') ? -across : across);
}

function nearest(cells: readonly number[], spot: Point): number[] {
  const gap = (cell: number): number => distanceSquared(spot, centreOf(cell));
  const least = Math.min(...cells.map(gap));
  return cells.filter((cell) => gap(cell) === least);
}

/** Spelled out, because nearly every step of every prediction comes here, and a spread is several times slower. */
function movedTo({ heading, speed, last, lastAt, dryReturns, seed }: Ball, { x, y }: Point): Ball {
  return { x, y, heading, speed, last, lastAt, dryReturns, seed };
}

export function fly(ball: Ball, bricks: readonly number[], paddles: Pair<number>, step: number): Flight {
  const run = runOf(ball);
  const paddleX = of(paddles, defenderAt(ball));
  const paddle = paddleContact(ball, run, paddleX);
  const wall = wallContact(ball, run);
  const inTheWay = brickContacts(ball, run, bricks);
  const share = Math.min(paddle?.share ?? 1, wall?.share ?? 1, ...inTheWay.map((contact) => contact.share));
  const spot = partWay(ball, run, share);

  if (paddle?.share === share) return { ball: returned(ball, spot.x, paddleX, step), broke: [] };
  if (Math.abs(spot.y) >= LOST_LINE) return { ball: { ...ball, ...spot, last: 'lost', lastAt: step }, broke: [] };
  const struck = inTheWay.filter((contact) => contact.share === share);
  const touched = wall?.share === share ? [...struck, wall] : struck;
  if (touched.length === 0) return { ball: movedTo(ball, spot), broke: [] };

  const bounced = { ...ball, ...spot, heading: rebound(ball.heading, touched), lastAt: step };
  if (struck.length === 0) return { ball: { ...bounced, last: 'wall' }, broke: [] };
  const cells = struck.map(({ cell }) => cell);
  return { ball: { ...bounced, last: 'brick', dryReturns: 0 }, broke: nearest(cells, spot) };
}
