export type Point = readonly [x: number, y: number];

/** Where a drawing made in a box of 100 by 100 goes on the tile. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How hard the brush presses from the start of a stroke to its end. */
const PRESSURES: Record<string, readonly number[]> = {
  /** A level stroke, lighter in the middle. */
  h: [0.95, 0.72, 0.72, 0.85, 1.1],
  /** An upright. */
  v: [1.15, 0.95, 0.9, 0.9, 0.85],
  /** A sweep that lifts off to a point. */
  p: [1.15, 1, 0.85, 0.6, 0.15],
  /** A sweep that swells before it lifts. */
  n: [0.45, 0.65, 0.9, 1.2, 1.5, 0.3],
  /** A dot. */
  d: [0.4, 1, 1.3],
  /** A leaf or a petal. */
  l: [0.1, 0.75, 1, 1, 0.7, 0.1],
};
const SAMPLES = 10;

const short = (value: number): string => value.toFixed(1);
export const at = ([x, y]: Point): string => `${short(x)} ${short(y)}`;

/** De Casteljau's construction, for any number of control points. */
function along(points: readonly Point[], share: number): Point {
  const [first = [0, 0], ...rest] = points;
  if (rest.length === 0) return first;
  const between = rest.map(([x, y], index): Point => {
    const [fromX, fromY] = points[index] ?? first;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return along(between, share);
}

/** The outline of one stroke along a curve, with round ends. */
export function stroke(kind: string, points: readonly Point[], width: number): string {
  const pressures = PRESSURES[kind] ?? [1];
  const edges = Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const share = step / SAMPLES;
    const index = share * (pressures.length - 1);
    const [before = 1, after = before] = pressures.slice(Math.floor(index));
    const radius = (width / 2) * (before + (after - before) * (index % 1));
    const [x, y] = along(points, share);
    const [aheadX, aheadY] = along(points, share + 0.01);
    const angle = Math.atan2(aheadY - y, aheadX - x);
    const [dx, dy] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    return { left: at([x + dx, y + dy]), right: at([x - dx, y - dy]) };
  });
  // An arc whose radius is too small grows to a half circle.
  const cap = 'A.1 .1 0 0 1';
  const [left, right] = [edges.map((edge) => edge.left), edges.map((edge) => edge.right).reverse()];
  return `M${left.join('L')}${cap} ${right.join('L')}${cap} ${left[0]}Z`;
}

/** Strokes such as "h10 50 90 48": a kind of stroke, then its control points. */
export function brushed(strokes: string, box: Box, width: number): string {
  return [...strokes.matchAll(/([a-z])([^a-z]+)/g)]
    .map(([, kind = '', numbers = '']) => {
      const points = [...numbers.matchAll(/(\d+) (\d+)/g)].map(
        ([, x, y]): Point => [box.x + (Number(x) * box.width) / 100, box.y + (Number(y) * box.height) / 100],
      );
      return stroke(kind, points, width);
    })
    .join('');
}

/** Drawn clockwise it adds to a shape, and otherwise it cuts a hole. */
export function disc([x, y]: Point, radius: number, clockwise = true): string {
  const half = (toX: number): string => `A${short(radius)} ${short(radius)} 0 0 ${Number(clockwise)} ${at([toX, y])}`;
  return `M${at([x - radius, y])}${half(x + radius)}${half(x - radius)}Z`;
}

/** Repeats a shape round a centre. `shape` is given the point at any distance along its spoke, the first pointing up. */
export function wheel([x, y]: Point, spokes: number, shape: (out: (distance: number) => Point) => string): string {
  return Array.from({ length: spokes }, (_, spoke) => {
    const angle = (2 * Math.PI * spoke) / spokes;
    return shape((distance) => [x + distance * Math.sin(angle), y - distance * Math.cos(angle)]);
  }).join('');
}
