/**
 * Every number that shapes the game. The court's centre is the origin and y runs down, so turning the court half
 * round swaps the two seats exactly. Lengths are in thousandths of a brick's height, and speeds in those a step.
 */
import { FULL_TURN } from '../../angle.ts';
import { STEPS_PER_SECOND } from '../../game.ts';

export const UNIT = 1000;

export const COLUMNS = 12;
export const ROWS = 8;
export const BRICK_WIDTH = 2 * UNIT;
export const BRICK_HEIGHT = UNIT;
export const COURT_HALF_WIDTH = (COLUMNS * BRICK_WIDTH) / 2;
export const COURT_HALF_LENGTH = 16 * UNIT;

export const BALL_RADIUS = 380;
export const PADDLE_HALF_WIDTH = 2200;
export const PADDLE_DEPTH = 1000;
/** From the centre line to the side of a paddle that faces it. */
export const PADDLE_FACE = 13_500;

/** How far the centres of a paddle and of a ball can go to either side. */
export const PADDLE_TRAVEL = COURT_HALF_WIDTH - PADDLE_HALF_WIDTH;
export const BALL_TRAVEL = COURT_HALF_WIDTH - BALL_RADIUS;
/** Where a ball's centre is as it touches a paddle's face, and how far from the paddle's centre it still does. */
export const RETURN_LINE = PADDLE_FACE - BALL_RADIUS;
export const PADDLE_REACH = PADDLE_HALF_WIDTH + BALL_RADIUS;
/** Beyond this line a ball is wholly behind the paddle. */
export const LOST_LINE = PADDLE_FACE + PADDLE_DEPTH + BALL_RADIUS;

/**
 * A paddle move that is up to this late counts as if it had come on time. No ball gets from a paddle to a brick
 * so soon, and a miss waits this long to be counted, so a late move never takes back a point.
 */
export const GRACE_STEPS = 8;

export const FIRST_SERVE_SPEED = 300;
/** Later serves are faster, so that a miss does not take the game back to its opening pace. */
export const SERVE_SPEED_GAIN_A_MINUTE = 70;
export const SPEED_GAIN_A_RETURN = 14;
export const MAX_SPEED = 780;

const degrees = (amount: number): number => Math.round((amount * FULL_TURN) / 360);

/** Slants are angles from straight ahead. The steepest comes off a paddle's tip, and keeps a ball from dawdling. */
export const MAX_SLANT = degrees(60);
/** A ball that flew dead straight could go to and fro between two resting paddles. */
export const MIN_SLANT = degrees(4);
export const MAX_SERVE_SLANT = degrees(30);
/** Each return in a row that broke nothing, after the first, lets the next one stray this much more. */
export const STRAY_A_DRY_RETURN = degrees(2);
export const MAX_STRAY = degrees(12);

export const MISS_POINTS = 10;

export const COUNTDOWN_STEPS = 3 * STEPS_PER_SECOND;
/** A ball that was missed rides on its owner's paddle for this long. */
export const SERVE_STEPS = STEPS_PER_SECOND;
