/**
 * A move is one whole number, small enough for one byte (helm) or three (shot) of MessagePack:
 *
 *   0             let go of the helm
 *   1 to 32       steer: east, then clockwise
 *   128 to 62627  fire at one of 250 × 250 spots, row by row
 */
import { angleOf, FULL_TURN, wrapAngle } from '../../angle.ts';
import { clamp, type Point } from '../../geometry.ts';
import { SEA_SIZE } from './units.ts';

const HELM_DIRECTIONS = 32;
export const HELM_NOTCH = FULL_TURN / HELM_DIRECTIONS;
export const LET_GO = 0;

const FIRST_SHOT = 128;
const AIM_SPOTS = 250;
const AIM_PITCH = SEA_SIZE / AIM_SPOTS;

export type Order =
  { readonly type: 'helm'; readonly helm: number | null } | { readonly type: 'shot'; readonly target: Point };

/** Steers to the direction nearest an angle; null lets go. `helmMove(ship.helm)` is the order that a ship holds. */
export function helmMove(angle: number | null): number {
  return angle === null ? LET_GO : 1 + wrapAngle(Math.round(angle / HELM_NOTCH) * HELM_NOTCH) / HELM_NOTCH;
}

/** Steers along a vector of any length, as keys or a stick give it; no vector lets go. */
export function helmMoveAlong(x: number, y: number): number {
  return helmMove(x === 0 && y === 0 ? null : angleOf(x, y));
}

/** Fires at the spot nearest a point, which may have fractions or lie beyond the edge. */
export function shotMove({ x, y }: Point): number {
  const spot = (coordinate: number): number => clamp(Math.floor(coordinate / AIM_PITCH), 0, AIM_SPOTS - 1);
  return FIRST_SHOT + spot(y) * AIM_SPOTS + spot(x);
}

/** Null for a number that means nothing. */
export function readMove(move: number): Order | null {
  if (move === LET_GO) return { type: 'helm', helm: null };
  if (move <= HELM_DIRECTIONS) return { type: 'helm', helm: (move - 1) * HELM_NOTCH };
  const spot = move - FIRST_SHOT;
  if (spot < 0 || spot >= AIM_SPOTS * AIM_SPOTS) return null;
  const middle = (index: number): number => index * AIM_PITCH + AIM_PITCH / 2;
  return { type: 'shot', target: { x: middle(spot % AIM_SPOTS), y: middle(Math.floor(spot / AIM_SPOTS)) } };
}
