/**
 * Angles in whole numbers. 0 points east (+x) and a quarter turn south (+y), as on a screen. Browsers do not agree on
 * the last digits of `Math.sin`, so the rules use this table.
 */
import { required } from './required.ts';

export const FULL_TURN = 1024;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;

/** `sine` and `cosine` run from −SINE_SCALE to SINE_SCALE. */
export const SINE_SCALE = 16_384;

/** Taylor's series needs only + × ÷, which IEEE 754 makes the same everywhere. */
function seriesSine(angle: number): number {
  const radians = toRadians(angle);
  let sum = 0;
  let term = radians;
  for (let power = 1; power < 24; power += 2) {
    sum += term;
    term *= (-radians * radians) / ((power + 1) * (power + 2));
  }
  return sum;
}

const SINES = Int16Array.from({ length: FULL_TURN }, (_, angle) =>
  Math.round(seriesSine(turnBetween(0, angle)) * SINE_SCALE),
);

/** The same direction, from 0 to FULL_TURN − 1. */
export function wrapAngle(angle: number): number {
  return angle & (FULL_TURN - 1);
}

export function sine(angle: number): number {
  return required(SINES[wrapAngle(angle)], 'a sine');
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}

/** The shorter way round; positive is clockwise on a screen. */
export function turnBetween(from: number, to: number): number {
  return wrapAngle(to - from + HALF_TURN) - HALF_TURN;
}

/** The direction of a vector, to the nearest whole angle; 0 for no vector. */
export function angleOf(x: number, y: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const down = Math.abs(y);
  const overshoot = (angle: number): number => sine(angle) * across - cosine(angle) * down;
  let low = 0;
  for (let stride = QUARTER_TURN / 2; stride >= 1; stride /= 2) {
    if (overshoot(low + stride) <= 0) low += stride;
  }
  const nearest = overshoot(low + 1) < -overshoot(low) ? low + 1 : low;
  const mirrored = x < 0 ? HALF_TURN - nearest : nearest;
  return wrapAngle(y < 0 ? -mirrored : mirrored);
}

/** For drawing. */
export function toRadians(angle: number): number {
  return (angle * 2 * Math.PI) / FULL_TURN;
}
