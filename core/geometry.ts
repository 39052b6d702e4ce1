/** Plane geometry in whole numbers. Coordinates stay below 2²⁴, so that every product here is exact. */
import { angleOf, cosine, SINE_SCALE, sine } from './angle.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** value × numerator ÷ denominator, rounded towards zero so that no direction is favoured. Never −0. */
export function scale(value: number, numerator: number, denominator: number): number {
  return ((value * numerator) / denominator) | 0;
}

export function distanceSquared(from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return x * x + y * y;
}

/** Rounded down. IEEE 754 fixes every digit of a square root, unlike those of `Math.hypot`. */
export function distance(from: Point, to: Point): number {
  return Math.floor(Math.sqrt(distanceSquared(from, to)));
}

export function isWithin(from: Point, to: Point, reach: number): boolean {
  return distanceSquared(from, to) <= reach * reach;
}

export function bearing(from: Point, to: Point): number {
  return angleOf(to.x - from.x, to.y - from.y);
}

/** The point that lies `length` away in the direction of `angle`. */
export function ahead(from: Point, angle: number, length: number): Point {
  return { x: from.x + scale(length, cosine(angle), SINE_SCALE), y: from.y + scale(length, sine(angle), SINE_SCALE) };
}

/** The point `length` along the line from `from` through `through`; eastwards if they are the same point. */
export function along(from: Point, through: Point, length: number): Point {
  const span = Math.sqrt(distanceSquared(from, through));
  if (span === 0) return { x: from.x + length, y: from.y };
  return { x: from.x + scale(through.x - from.x, length, span), y: from.y + scale(through.y - from.y, length, span) };
}
