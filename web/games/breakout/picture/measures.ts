/** The court's sizes in the picture's units, of which a brick is one high. The player's own end is at +y. */
import * as rules from '../../../../core/games/breakout/tuning.ts';

const inUnits = (length: number): number => length / rules.UNIT;

export const COURT = { x: inUnits(rules.COURT_HALF_WIDTH), y: inUnits(rules.COURT_HALF_LENGTH) };
export const BRICK = { x: inUnits(rules.BRICK_WIDTH / 2), y: inUnits(rules.BRICK_HEIGHT / 2) };
export const PADDLE = { x: inUnits(rules.PADDLE_HALF_WIDTH), y: inUnits(rules.PADDLE_DEPTH / 2) };
/** From the centre line to a paddle's centre. */
export const PADDLE_LINE = inUnits(rules.PADDLE_FACE) + PADDLE.y;
export const BALL = inUnits(rules.BALL_RADIUS);

export const OUTLINE = '#0b1622';
