import type { Point } from '../../geometry.ts';

/** Where a path first touches something. */
export interface Contact {
  /** How much of the path lies before it, from 0 to 1. IEEE 754 makes the division the same everywhere. */
  readonly share: number;
  /** The coordinate that the thing stops. */
  readonly axis: 'x' | 'y';
}

/** The shares of a path between which one coordinate is within `half` of `centre`. */
function within(from: number, run: number, centre: number, half: number): readonly [enter: number, leave: number] {
  if (run === 0) return Math.abs(from - centre) < half ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const ahead = Math.sign(run) * half;
  return [(centre - ahead - from) / run, (centre + ahead - from) / run];
}

/**
 * Where a point that moves by `run` enters a box; at once if it starts inside. The whole path is tested, not its
 * end, so no speed carries it through. A point that only grazes the box, or is leaving it, does not touch it.
 */
export function sweep(from: Point, run: Point, centre: Point, half: Point): Contact | null {
  const [enterX, leaveX] = within(from.x, run.x, centre.x, half.x);
  const [enterY, leaveY] = within(from.y, run.y, centre.y, half.y);
  const share = Math.max(enterX, enterY, 0);
  if (share > 1 || share >= Math.min(leaveX, leaveY)) return null;
  return { share, axis: enterX > enterY ? 'x' : 'y' };
}

/** Halves round away from 0, so that no direction is favoured. */
function partOf(length: number, share: number): number {
  return (Math.sign(length) * Math.round(Math.abs(length) * share)) | 0;
}

/** The point that a share of the path leads to. */
export function partWay(from: Point, run: Point, share: number): Point {
  return { x: from.x + partOf(run.x, share), y: from.y + partOf(run.y, share) };
}
